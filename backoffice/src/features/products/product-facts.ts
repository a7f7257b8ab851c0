import type { Product } from '@asswad/sdk';
import { dollars } from '../../lib/format.ts';

/** One price, the span of its variants' prices, or `--`. */
export function priceSpan({ attributes, price }: Product): string {
  const prices = (attributes.length > 0 ? attributes.map((variant) => variant.price) : [price])
    .filter((each) => each !== null)
    .sort((a, b) => Number(a) - Number(b));
  const ends = new Set([prices[0], prices.at(-1)].filter((each) => each !== undefined));
  return [...ends].map(dollars).join('\u00a0– ') || '--';
}

/** All that can be sold: each variant's own stock, and the product's where any of them shares it. */
export function stockOnHand({ attributes, stock_quantity, track_stock }: Product): string {
  if (!track_stock) return 'Not counted';
  const isShared = attributes.length === 0 || attributes.some((variant) => variant.stock === null);
  const total = attributes.reduce(
    (sum, variant) => sum + (variant.stock ?? 0),
    isShared ? stock_quantity : 0,
  );
  return total === 0 ? 'Sold out' : String(total);
}
