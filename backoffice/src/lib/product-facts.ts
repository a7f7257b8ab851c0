import type { Product } from '@asswad/sdk';
import { dollars } from './format.ts';

/** One price, the span of its variants' prices, or `--`. */
export function priceSpan({ attributes, price }: Product): string {
  const prices = (attributes.length > 0 ? attributes.map((variant) => variant.price) : [price])
    .filter((each) => each !== null)
    .sort((a, b) => Number(a) - Number(b));
  const ends = new Set([prices[0], prices.at(-1)].filter((each) => each !== undefined));
  return [...ends].map(dollars).join('\u00a0– ') || '--';
}

/** Each count that shoppers draw on: the variants' own, and the product's where any shares it. */
export function stockCounts({
  attributes,
  stock_quantity,
}: Product): { of: string; count: number }[] {
  const own = attributes.flatMap(({ name, stock }) =>
    stock === null ? [] : { of: name, count: stock },
  );
  const isShared = attributes.length === 0 || own.length < attributes.length;
  return isShared ? [{ of: '', count: stock_quantity }, ...own] : own;
}

export const thumbnailOf = ({ images }: Product): string | undefined =>
  images.find((image) => image.is_main)?.thumbnail;
