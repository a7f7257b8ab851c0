// What a change does to a placed order's delivery fee. Only the customer's asking for less adds it.
import type { PricedLine } from './order-line.ts';
import { calculateFee, sumLines, type OrderTerms } from './order-totals.ts';

type Item = PricedLine & { ordered_quantity: number; instead_of: string | null };
type State = OrderTerms & {
  shipping_fee: number;
  is_fee_waived: number;
  fulfilment: string;
  items: Item[];
};

const isExempt = (order: State): boolean =>
  order.is_fee_waived === 1 || order.fulfilment === 'pickup';

/** The lines as the customer asked for them: none short, weighed or substituted. */
function asOrdered({ items }: State): PricedLine[] {
  return items
    .filter(({ instead_of }) => instead_of === null)
    .map((item) => ({ ...item, quantity: item.ordered_quantity, weight: null }));
}

const unweighedSum = ({ items }: State): number =>
  sumLines(items.map((item) => ({ ...item, weight: null })));

/** `linesChangedFor` says whose wish a change of the lines was, whoever typed it in. */
export function feeAfterChange(
  before: State,
  after: State,
  linesChangedFor?: 'customer' | 'shop',
): number {
  if (isExempt(after)) return 0;
  const isEarned = sumLines(asOrdered(after)) > after.free_delivery_over;
  const due = isEarned ? 0 : calculateFee(after.items, after);
  if (isExempt(before)) return due;
  if (!linesChangedFor) return before.shipping_fee;
  const asksForLess = linesChangedFor === 'customer' && unweighedSum(after) < unweighedSum(before);
  return asksForLess ? due : Math.min(due, before.shipping_fee);
}
