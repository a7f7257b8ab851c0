// The only place that adds up an order. Amounts are cents, and weights thousandths.
import { share, sum, toCents, toThousandths } from './money.ts';
import { isUnpriced, isUnweighed, lineTotal, type PricedLine } from './order-line.ts';

type TaxRate = Record<'code' | 'name' | 'rate', string>;
export type ChargedTax = TaxRate & Record<'base' | 'amount', number>;

/** What an order keeps of the settings that it was placed under. */
export interface OrderTerms {
  delivery_fee: number;
  free_delivery_over: number;
  fee_tax: 'none' | 'proportional' | 'all';
  /** A JSON list. */
  taxes: string;
}

export interface OrderTotals extends Record<
  'subtotal' | 'shipping_fee' | 'discount' | 'total',
  number
> {
  /** A JSON list. */
  taxes: string;
}

export const parseTaxCodes = (stored: string): string[] => JSON.parse(stored) as string[];

export function toTerms(
  settings: Record<'delivery_fee' | 'free_delivery_over', string> & {
    fee_tax: OrderTerms['fee_tax'];
    taxes: TaxRate[];
  },
): OrderTerms {
  return {
    delivery_fee: toCents(settings.delivery_fee),
    free_delivery_over: toCents(settings.free_delivery_over),
    fee_tax: settings.fee_tax,
    taxes: JSON.stringify(settings.taxes),
  };
}

/** Those of an order's taxes that apply to anything in it. */
export function chargedTaxes({ taxes }: Pick<OrderTotals, 'taxes'>): ChargedTax[] {
  return (JSON.parse(taxes) as ChargedTax[]).filter(({ base }) => base > 0);
}

export const isEstimate = (lines: PricedLine[]): boolean =>
  lines.some((line) => isUnpriced(line) || isUnweighed(line));

export const sumLines = (lines: PricedLine[]): number =>
  sum(lines.map((line) => lineTotal(line) ?? 0));

export function calculateFee(lines: PricedLine[], terms: OrderTerms): number {
  const isFree =
    sumLines(lines) > terms.free_delivery_over || lines.every((line) => line.quantity === 0);
  return isFree ? 0 : terms.delivery_fee;
}

/** Each tax is rounded once, on the sum of its lines less their share of the discount. */
export function calculateTotals(
  lines: (PricedLine & { tax_codes: string })[],
  terms: OrderTerms,
  discountGranted = 0,
  shipping_fee = calculateFee(lines, terms),
): OrderTotals {
  const subtotal = sumLines(lines);
  const discount = Math.min(discountGranted, subtotal);

  const taxes = (JSON.parse(terms.taxes) as TaxRate[]).map((tax): ChargedTax => {
    const goods = sumLines(
      lines.filter((line) => parseTaxCodes(line.tax_codes).includes(tax.code)),
    );
    const shared = subtotal - discount + (terms.fee_tax === 'proportional' ? shipping_fee : 0);
    const base =
      (goods && share(goods, shared, subtotal)) + (terms.fee_tax === 'all' ? shipping_fee : 0);
    return { ...tax, base, amount: share(base, toThousandths(tax.rate), 100_000) };
  });
  const total = subtotal - discount + shipping_fee + sum(taxes.map(({ amount }) => amount));
  return { subtotal, shipping_fee, discount, taxes: JSON.stringify(taxes), total };
}
