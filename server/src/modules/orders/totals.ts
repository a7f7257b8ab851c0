// The only place that adds money. All amounts are cents.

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
  total: number;
}

export function lineTotal({ price, quantity }: Line): number | null {
  return price === null ? null : price * quantity;
}

export function totalsOf(lines: Line[], rule: FeeRule): Totals {
  const subtotal = lines.reduce((sum, line) => sum + (lineTotal(line) ?? 0), 0);
  const shipping_fee = subtotal > rule.free_delivery_over ? 0 : rule.delivery_fee;
  return { subtotal, shipping_fee, total: subtotal + shipping_fee };
}
