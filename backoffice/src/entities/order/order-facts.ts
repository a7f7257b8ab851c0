import {
  formatMoney,
  isInShop,
  lineLabel,
  lineRemark,
  PAYMENT_METHODS,
  pluralize,
  sum,
  toCents,
  type Payable,
} from '@asswad/domain';
import type { Order, OrderItem, Schemas } from '@asswad/sdk';
import { formatShortDate } from '../../lib/format.ts';

export const IF_MISSING: Record<Schemas['IfMissing'], string> = {
  call: 'Call the customer',
  substitute: 'Substitute it',
  leave_out: 'Leave it out',
};

export const formatDelivery = (order: Order): string =>
  `${formatShortDate(order.delivery_date)}, ${order.window_label}`;

/** As `formatDelivery`, but a window that has passed without a delivery is no promise. */
export const describeDelivery = (order: Order): string =>
  order.is_window_missed
    ? `To be arranged. Missed on ${formatDelivery(order)}.`
    : formatDelivery(order);

/** Once it has left the shop with its invoice, a weighed line cannot go back to an estimate. */
export const needsWeightsAtOnce = (order: Order): boolean =>
  !isInShop(order) && order.invoices.length > 0;

export const pieceCount = ({ items }: Order): number =>
  items.reduce((sum, item) => sum + item.quantity, 0);

/** A line that is not available needs no tick. */
export const unpackedCount = ({ items }: Order): number =>
  items.filter((item) => item.quantity > 0 && !item.is_packed).length;

export const newTotal = (order: Order): string =>
  order.amounts_hidden ? 'Saved.' : `The total is now ${formatMoney(order.total_amount)}.`;

/** What the driver has to tell the customer: each line that is not as they ordered it. */
export const differencesFromOrder = ({ items }: Order): string[] =>
  items.flatMap((item) => {
    const remark = item.quantity === 0 ? 'Not available' : lineRemark(item);
    return remark ? `${lineLabel(item)}: ${remark}` : [];
  });

export const toPayable = ({ status, total_amount, pay_by, payments }: Order): Payable => ({
  status,
  pay_by,
  total: toCents(total_amount),
  payments: payments.map(({ amount, method }) => ({ amount: toCents(amount), method })),
});

export const isAllCash = ({ pay_by, payments }: Order): boolean =>
  pay_by === 'cash' && payments.every(({ method }) => method === 'cash');

/** Those that the butcher cuts and bags. */
export const listCutLines = ({ items }: Order): OrderItem[] =>
  items.filter(({ bags, quantity }) => bags > 0 && quantity > 0);

/** `5 bags, 3 chilled`, or empty where none is counted. */
export function describeBags(order: Order): string {
  const chilled = order.bags.chilled + sum(listCutLines(order).map(({ bags }) => bags));
  const all = chilled + order.bags.dry;
  if (all === 0) return '';
  if (all === 1) return chilled ? '1 chilled bag' : '1 dry bag';
  return `${pluralize(all, 'bag')}, ${chilled === all ? 'all' : chilled || 'none'} chilled`;
}

/** The label and the amount of what is asked for, or given back, when the order is handed over. */
export function describeDue(order: Order): [label: string, amount?: string] {
  const { balance_due, amount_paid, is_estimate, status, pay_by } = order;
  if (balance_due.startsWith('-')) return ['To refund', balance_due.slice(1)];
  if (status === 'cancelled') return ['Nothing to collect'];
  if (balance_due === '0.00' && amount_paid !== '0.00') return ['Paid', amount_paid];
  if (is_estimate) return ['Estimate', balance_due];
  return [pay_by === 'account' ? 'On account' : `${PAYMENT_METHODS[pay_by]} due`, balance_due];
}
