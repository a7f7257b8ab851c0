import { formatChoices, fromThousandths, pluralize, toThousandths } from '@asswad/domain';
import type { Order, OrderItem } from '@asswad/sdk';
import { listCutLines } from '../../entities/order/order-facts.ts';

export interface CutLine {
  order: Order;
  item: OrderItem;
}

export interface Cut {
  key: string;
  name: string;
  /** Its choices in words, less how it is bagged. */
  cut: string;
  /** `31 lb in 9 orders` */
  total: string;
  lines: CutLine[];
}

/** What is weighed counts as weighed, and the rest as ordered. Pounds, kilograms and pieces are kept apart. */
function describeTotal(lines: CutLine[]): string {
  const amounts = new Map<string, number>();
  for (const { item } of lines) {
    const amount = toThousandths(item.weight ?? item.estimated_weight ?? item.quantity);
    amounts.set(item.price_unit, (amounts.get(item.price_unit) ?? 0) + amount);
  }
  const parts = [...amounts].map(([unit, amount]) =>
    unit === 'each' ? pluralize(amount / 1000, 'piece') : `${fromThousandths(amount)} ${unit}`,
  );
  return `${parts.join(' and ')} in ${pluralize(new Set(lines.map(({ order }) => order.id)).size, 'order')}`;
}

/** By product and cut, each with its earliest window first. How a line is packed splits no total. */
export function groupCuts(orders: Order[]): Cut[] {
  const cuts = new Map<string, Omit<Cut, 'total'>>();
  for (const order of [...orders].sort(
    (a, b) => a.delivery_window - b.delivery_window || a.id - b.id,
  ))
    for (const item of listCutLines(order)) {
      const cut = formatChoices(item.choices.filter(({ is_packing }) => !is_packing));
      const key = `${item.product} ${cut}`;
      cuts.set(key, {
        key,
        name: item.name,
        cut,
        lines: [...(cuts.get(key)?.lines ?? []), { order, item }],
      });
    }
  return [...cuts.values()]
    .map((cut) => ({ ...cut, total: describeTotal(cut.lines) }))
    .sort((a, b) => a.name.localeCompare(b.name) || a.cut.localeCompare(b.cut));
}
