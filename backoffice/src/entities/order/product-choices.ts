import { availableStock, formatMoney, lineLabel, type Wishes } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import { findThumbnail } from '../product/product-facts.ts';
import { withWishes, type DraftLine } from './order-lines.ts';

export type Choice = DraftLine & {
  picture: string | undefined;
  hint: string;
  isSoldOut: boolean;
  whole: Product;
};

/** Each thing of a product that can be put on an order. */
export function listChoices(product: Product, wishes?: Wishes): Choice[] {
  const variants = product.attributes.length > 0 ? product.attributes : [undefined];
  return variants.map((variant) => {
    const { special, price: regular } = variant ?? product;
    const price = special?.price ?? regular;
    const unit = variant && variant.price_unit !== 'each' ? `/${variant.price_unit}` : '';
    const left = product.track_stock ? availableStock(product, variant) : undefined;
    const stock = left === undefined ? '' : ` · ${left > 0 ? `${left} left` : 'sold out'}`;
    return withWishes(
      {
        product: product.id,
        attribute: variant?.id ?? null,
        label: lineLabel({ name: product.name, variant_name: variant?.name ?? null }),
        quantity: 1,
        weighed:
          variant && unit
            ? { unit: variant.price_unit, piece: Number(variant.nominal_weight ?? 1) }
            : undefined,
        picture: findThumbnail(product),
        whole: product,
        hint: `${price ? formatMoney(price) + unit : 'No price'}${special ? ' on special' : ''}${stock}${product.is_active ? '' : ' · off sale'}`,
        isSoldOut: left !== undefined && left <= 0,
      },
      product,
      wishes,
    );
  });
}

export function toLine({
  product,
  attribute,
  quantity,
  weighed,
  label,
  choices,
  note,
  wishText,
}: Choice): DraftLine {
  return { product, attribute, quantity, weighed, label, choices, note, wishText };
}
