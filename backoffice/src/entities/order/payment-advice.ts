// What the payment dialog suggests, and what it questions.
import {
  addDays,
  formatCents,
  formatMethod,
  paidBy,
  toCents,
  type PaymentMethod,
} from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { formatFullDate } from '../../lib/calendar.ts';
import type { Tender } from './MethodFields.tsx';
import { toPayable } from './order-facts.ts';

export type PaymentKind = 'delivery' | 'payment' | 'refund';

/** An order from a paper sheet may be typed in some days after it was paid. */
const EARLY_DAYS = 7;

export const keptBy = (order: Order, method: PaymentMethod): number =>
  paidBy(toPayable(order).payments, method);

/** The ways in which the shop holds money for it, the latest last. */
export const listPaidWays = (order: Order): PaymentMethod[] => [
  ...new Set(
    order.payments.flatMap(({ method }) =>
      method !== 'account' && keptBy(order, method) > 0 ? method : [],
    ),
  ),
];

/** A refund goes back the way that the money came. */
export function guessMethod(order: Order, kind: PaymentKind): PaymentMethod {
  if (kind === 'refund') return listPaidWays(order).at(-1) ?? 'cash';
  const { pay_by } = order;
  // A transfer is recorded when the bank shows it, and not on a customer's word at the door.
  return pay_by === 'account' || (pay_by === 'etransfer' && kind === 'delivery') ? 'cash' : pay_by;
}

export function findPaymentSlips(
  order: Order,
  kind: PaymentKind,
  { method, reference, cents, due, date }: Tender & { cents: number; due: number; date?: string },
): string[] {
  const way = formatMethod(method);
  const isArrival = kind !== 'refund' && method !== 'cash';
  const twin = order.payments.find(
    (each) =>
      each.method === method &&
      (reference.trim() && each.reference
        ? each.reference === reference.trim()
        : toCents(each.amount) === cents),
  );
  return [
    date &&
      date < addDays(order.created_at.slice(0, 10), -EARLY_DAYS) &&
      `${formatFullDate(date)} is well before this order was placed.`,
    isArrival &&
      cents > due &&
      `That is ${formatCents(cents - due)} more than is due, which the shop then owes as a refund.`,
    isArrival &&
      twin &&
      `${formatCents(toCents(twin.amount))} by ${way} is already recorded on this order. This adds another.`,
    kind === 'refund' &&
      listPaidWays(order).some((each) => each !== method) &&
      cents > keptBy(order, method) &&
      `They have paid ${formatCents(Math.max(0, keptBy(order, method)))} by ${way}, and this gives back more.`,
  ].filter((slip): slip is string => Boolean(slip));
}
