import { isolate, locale, t, tn, translateName } from './messages.ts';
import {
  formatCents,
  formatMoney,
  fromCents,
  fromOptionalCents,
  fromThousandths,
  pricePerKg,
  share,
} from './money.ts';
import { formatChoices, formatWishes, type NamedChoice } from './options.ts';
import { formatDecimal, joinRemarks } from './text.ts';

interface Line {
  quantity: number;
  ordered_quantity: number;
  instead_of: string | null;
}

/** Where a line that is handed over is not what was ordered. */
export function lineRemark({ quantity, ordered_quantity, instead_of }: Line): string {
  const isShort = quantity > 0 && quantity < ordered_quantity;
  return joinRemarks([
    instead_of && t('Instead of {name}', { name: translateLabel(instead_of) }),
    isShort && t('Only {quantity} of {ordered} available', { quantity, ordered: ordered_quantity }),
  ]);
}

/** Its price is in cents, and its weights in thousandths. */
export interface PricedLine extends Record<'price' | 'nominal_weight' | 'weight', number | null> {
  quantity: number;
  price_unit: 'each' | 'kg' | 'lb';
  /** Of its choices, for a piece. */
  fee?: number;
}

/** Null for a line that is not sold by weight. */
export function estimatedWeight({
  price_unit,
  nominal_weight,
  quantity,
}: PricedLine): number | null {
  return price_unit === 'each' ? null : (nominal_weight ?? 1000) * quantity;
}

export function lineTotal(line: PricedLine): number | null {
  if (line.quantity === 0) return 0;
  if (line.price === null) return null;
  const weight = line.weight ?? estimatedWeight(line);
  const goods = weight === null ? line.price * line.quantity : share(line.price, weight, 1000);
  return goods + (line.fee ?? 0) * line.quantity;
}

export const isUnpriced = (line: PricedLine): boolean => line.quantity > 0 && line.price === null;

export const isUnweighed = (line: PricedLine): boolean =>
  line.quantity > 0 && line.price_unit !== 'each' && line.weight === null;

export interface NamedLine {
  name: string;
  variant_name: string | null;
  choices?: NamedChoice[];
}

export function lineLabel({ name, variant_name, choices }: NamedLine): string {
  const title = isolate(translateName(name));
  const label = variant_name ? `${title} (${isolate(translateName(variant_name))})` : title;
  return choices?.length ? `${label} – ${formatChoices(choices)}` : label;
}

/** `3 × Goat (1 lb) – Curry cut “Small pieces”` */
export const formatOrderedLine = (
  line: NamedLine & { quantity: number; note: string; names?: string[] },
): string =>
  [`${line.quantity} × ${lineLabel(line)}`, formatWishes({ note: line.note, names: line.names })]
    .filter(Boolean)
    .join(' ');

/** `$4.99`, `$8.99/lb`, or with the price of a kilogram `$8.99/lb ($19.82/kg)`. */
export function formatUnitPrice(price: string, unit = 'each', perKg?: string | null): string {
  return formatMoney(price) + formatPriceUnit(unit, perKg);
}

export function formatPriceUnit(unit = 'each', perKg?: string | null): string {
  return unit === 'each'
    ? ''
    : `/${formatUnit(unit)}${perKg ? ` (${formatMoney(perKg)}/${formatUnit('kg')})` : ''}`;
}

const formatUnit = (unit: string): string => (unit === 'kg' ? t('kg') : t('lb'));

/** `2.37 lb`, or as an estimate `about 2 lb`. */
export function formatMeasure(weight: string | number, unit: string, isEstimate: boolean): string {
  const amount = `${formatDecimal(weight)} ${formatUnit(unit)}`;
  return isEstimate ? t('about {amount}', { amount }) : amount;
}

/** `2.37 lb` or `about 2 lb`, and empty for a line that is not sold by weight. */
export function formatWeight(line: PricedLine): string {
  const weight = line.weight ?? estimatedWeight(line);
  if (!weight) return '';
  return formatMeasure(fromThousandths(weight), line.price_unit, line.weight === null);
}

export function formatLinePrice({ price, price_unit }: PricedLine): string {
  if (price === null) return '';
  return formatUnitPrice(
    fromCents(price),
    price_unit,
    fromOptionalCents(pricePerKg(price, price_unit)),
  );
}

/** `3 × $1.00 for choices`, or empty. */
export const formatLineFee = ({ fee, quantity }: PricedLine): string =>
  fee && quantity ? t('{quantity} × {fee} for choices', { quantity, fee: formatCents(fee) }) : '';

/** `3 × $4.99` or `Quantity 2, about 4 lb × $8.99/lb` */
export function describeQuantity(quantity: number, weight = '', price = ''): string {
  if (weight)
    return t('Quantity {quantity}, {weight}', {
      quantity,
      weight: price ? `${weight} × ${price}` : weight,
    });
  return price ? `${quantity} × ${price}` : t('Quantity {quantity}', { quantity });
}

export function describeLine(line: PricedLine): string {
  if (line.quantity === 0) return t('Not available');
  const goods = describeQuantity(line.quantity, formatWeight(line), formatLinePrice(line));
  return line.fee ? t('{goods}, plus {fees}', { goods, fees: formatLineFee(line) }) : goods;
}

/** What tells one thing that can be bought from another. */
export const toGoodsKey = (line: { product_id: number; variant_id: number | null }): string =>
  `${line.product_id}:${line.variant_id ?? ''}`;

/** `Tag 7`, `Tags 7, 8` or `Tags 7–12`. */
export function formatTags(tags: number[] = []): string {
  const [first, last = 0] = [tags[0], tags.at(-1)];
  if (first === undefined) return '';
  const isRun = tags.length > 2 && last - first === tags.length - 1;
  return tn(tags.length, 'Tag {numbers}', 'Tags {numbers}', {
    numbers: isRun ? `${first}–${last}` : tags.join(', '),
  });
}

/** One that `lineLabel` has made, and that was stored. */
export function translateLabel(label: string): string {
  const [, name = label, variant_name = null] = /^(.+?) \(([^()]+)\)(?: – .*)?$/.exec(label) ?? [];
  return locale?.names?.has(name) ? lineLabel({ name, variant_name }) : translateName(label);
}
