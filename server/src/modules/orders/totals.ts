// The only place that adds money. All amounts are cents.
import type { Settings } from '@asswad/sdk/types';
import { toCents } from '../../lib/money.ts';

export interface FeeRule {
  delivery_fee: number;
  free_delivery_over: number;
}

interface Line {
  /** Null where the product has no price yet. */
  price: number | null;
  quantity: number;
}

export interface Totals {
  subtotal: number;
  shipping_fee: number;
  discount: number;
  total: number;
}

export function feeRuleOf(settings: Settings): FeeRule {
  return {
    delivery_fee: toCents(settings.delivery_fee),
    free_delivery_over: toCents(settings.free_delivery_over),
  };
}

export function lineTotal({ price, quantity }: Line): number | null {
  return price === null ? null : price * quantity;
}

export function totalsOf(lines: Line[], rule: FeeRule): Totals {
  const subtotal = lines.reduce((sum, line) => sum + (lineTotal(line) ?? 0), 0);
  const shipping_fee = subtotal > rule.free_delivery_over ? 0 : rule.delivery_fee;
  return { subtotal, shipping_fee, discount: 0, total: subtotal + shipping_fee };
}
