import type { Attribute, Product } from '@asswad/sdk';

/** The API's limits on one order. */
export const MOST_OF_ONE = 999;
export const MOST_LINES = 200;

/** A variant's own stock counts where it has one, and otherwise the product's. */
export function stockOf(product: Product, variant: Attribute | undefined): number {
  return product.track_stock ? (variant?.stock ?? product.stock_quantity) : Infinity;
}

/** The variant to offer first: the first that is in stock. */
export function firstChoice(product: Product): Attribute | undefined {
  return product.attributes.find((each) => stockOf(product, each) > 0) ?? product.attributes[0];
}

/** The variant that a line names, if it can still be ordered so. Undefined is the product itself. */
export function variantOnSale(
  product: Product,
  variantId: number | null,
): Attribute | undefined | 'gone' {
  if (variantId === null && product.attributes.length === 0) return undefined;
  return product.attributes.find(({ id }) => id === variantId) ?? 'gone';
}
