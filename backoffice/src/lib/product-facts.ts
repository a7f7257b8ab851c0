import type { Product, Schemas, Settings } from '@asswad/sdk';
import { dollars } from './format.ts';

const KG_IN_A_POUND = 0.45359237;

/** `$4.99`, or `$8.99/lb`. */
export const unitPrice = (price: string, unit: Schemas['PriceUnit']): string =>
  `${dollars(price)}${unit === 'each' ? '' : `/${unit}`}`;

/** `$19.82/kg` from the price of a pound, unless that is no amount. */
export function perKilogram(price: string): string | undefined {
  if (!/^\d+\.\d\d$/.test(price)) return undefined;
  return unitPrice((Number(price) / KG_IN_A_POUND).toFixed(2), 'kg');
}

/** One price, the span of its variants' prices, or `--`. Each unit has a span of its own. */
export function priceSpan({ attributes, price }: Product): string {
  const priced = attributes.length > 0 ? attributes : [{ price, price_unit: 'each' as const }];
  const spans = (['each', 'kg', 'lb'] as const).flatMap((unit) => {
    const prices = priced
      .flatMap((each) => (each.price_unit === unit ? (each.price ?? []) : []))
      .sort((a, b) => Number(a) - Number(b));
    const [low, high] = [prices[0], prices.at(-1)];
    if (!low || !high) return [];
    return `${low === high ? '' : `${dollars(low)}\u00a0– `}${unitPrice(high, unit)}`;
  });
  return spans.join(', ') || '--';
}

/** `GST + PST`, or empty. A code that the shop no longer has is not charged, so it is left out. */
export const taxNames = (codes: string[], taxes: Settings['taxes']): string =>
  taxes
    .filter(({ code }) => codes.includes(code))
    .map(({ name }) => name)
    .join(' + ');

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
