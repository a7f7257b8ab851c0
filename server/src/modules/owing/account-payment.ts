import {
  balanceDue,
  dueBy,
  formatCents,
  fromCents,
  isBilled,
  isEstimate,
  sum,
  toCents,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Trx } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { badField, conflict } from '../../lib/http-errors.ts';
import { requireUser } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { bookPayment } from '../fulfilment/door.ts';
import { changeOrder } from '../orders/change-order.ts';
import type { WholeOrder } from '../orders/order.ts';
import { IS_UNPAID, lockOrder } from '../orders/queries.ts';
import { applyCredit, type Changer } from './credit.ts';

/** Those that have left the shop or were cancelled, with a balance either way, oldest first. */
async function lockUnsettled(trx: Trx, userId: number): Promise<WholeOrder[]> {
  const rows = await trx
    .selectFrom('orders')
    .select('id')
    .where('user_id', '=', userId)
    .where(sql<boolean>`(${IS_UNPAID} or is_refund_due = 1)`)
    .orderBy('id')
    .execute();
  const orders: WholeOrder[] = [];
  for (const { id } of rows) orders.push(await lockOrder(trx, id));
  const toAge = ({ closed_at }: WholeOrder): number => closed_at ?? Number.MAX_SAFE_INTEGER;
  return orders
    .filter(({ status, items }) => isBilled({ status, is_estimate: isEstimate(items) }))
    .sort((a, b) => toAge(a) - toAge(b));
}

/** Each order gets a payment of its own, and in cash each is rounded by itself. */
export async function recordAccountPayment(
  trx: Trx,
  context: Context,
  caller: Caller,
  userId: number,
  { owed, ...tender }: Schemas['NewAccountPayment'],
): Promise<Schemas['AccountPayment']> {
  await requireUser(trx, userId);
  const unsettled = await lockUnsettled(trx, userId);
  const debts = unsettled.filter((order) => balanceDue(order) > 0);
  const credits = unsettled.filter((order) => balanceDue(order) < 0);
  let left = toCents(tender.amount);
  if (left === 0 && credits.length === 0)
    throw badField('amount', 'too_low', 'Enter an amount above 0.');
  const total = sum(debts.map(balanceDue));
  if (owed !== undefined && toCents(owed) !== total)
    throw conflict({
      code: 'order_changed',
      detail: `What they owe has just changed, to ${formatCents(total)}. Check it, then try again.`,
    });

  const change: Changer = (id, make) =>
    changeOrder(trx, context, { id, caller, scope: 'orders:deliver' }, make);
  const { method = 'cash' } = tender;
  const unpaid: WholeOrder[] = [];
  for (const debt of debts) {
    const order = await applyCredit(change, debt, credits);
    if (dueBy(order, method) > 0) unpaid.push(order);
  }
  if (debts.length === 0 || (left > 0 && unpaid.length === 0))
    throw conflict({
      code: 'nothing_due',
      detail:
        debts.length === 0
          ? 'This customer owes nothing.'
          : 'Nothing is left to pay in that way. To use their credit, enter 0.',
    });

  const orders: Schemas['AccountPayment']['orders'] = [];
  for (const order of unpaid) {
    if (left === 0) break;
    const keepsRest = method !== 'cash' && order === unpaid.at(-1);
    const cents = keepsRest ? left : Math.min(left, dueBy(order, method));
    const amount = fromCents(cents);
    const paid = await change(order.id, (each) => bookPayment(each, { ...tender, amount }));
    orders.push({ order: order.id, amount, balance_due: fromCents(balanceDue(paid)) });
    left -= cents;
  }
  return { orders, change: fromCents(left) };
}
