import { balanceDue, dueBy, formatCents, fromCents, sum, toCents } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Trx } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { badField, conflict } from '../../lib/http-errors.ts';
import { requireUser } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { bookPayment } from '../fulfilment/door.ts';
import { changeOrder } from '../orders/change-order.ts';
import type { WholeOrder } from '../orders/order.ts';
import { lockOrder } from '../orders/queries.ts';
import { listOwing } from './list-owing.ts';

/** Each order gets a payment of its own, and in cash each is rounded by itself. */
export async function recordAccountPayment(
  trx: Trx,
  context: Context,
  caller: Caller,
  userId: number,
  { owed, ...tender }: Schemas['NewAccountPayment'],
): Promise<Schemas['AccountPayment']> {
  await requireUser(trx, userId);
  let left = toCents(tender.amount);
  if (left === 0) throw badField('amount', 'too_low', 'Enter an amount above 0.');
  const ids = (await listOwing(context, trx, userId)).map(({ order }) => order);
  const locked: WholeOrder[] = [];
  for (const id of ids) locked.push(await lockOrder(trx, id));
  const total = sum(locked.map((order) => Math.max(0, balanceDue(order))));
  if (owed !== undefined && toCents(owed) !== total)
    throw conflict({
      code: 'order_changed',
      detail: `What they owe has just changed, to ${formatCents(total)}. Check it, then try again.`,
    });
  const { method = 'cash' } = tender;
  const unpaid = locked.filter((order) => dueBy(order, method) > 0);
  if (unpaid.length === 0)
    throw conflict({ code: 'nothing_due', detail: 'This customer owes nothing.' });

  const orders: Schemas['AccountPayment']['orders'] = [];
  for (const order of unpaid) {
    if (left === 0) break;
    const keepsRest = method !== 'cash' && order === unpaid.at(-1);
    const cents = keepsRest ? left : Math.min(left, dueBy(order, method));
    const amount = fromCents(cents);
    const request = { id: order.id, caller, scope: 'orders:deliver' } as const;
    const paid = await changeOrder(trx, context, request, (change) =>
      bookPayment(change, { ...tender, amount }),
    );
    orders.push({ order: order.id, amount, balance_due: fromCents(balanceDue(paid)) });
    left -= cents;
  }
  return { orders, change: fromCents(left) };
}
