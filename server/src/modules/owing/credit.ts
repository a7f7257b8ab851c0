// What the shop owes a customer on one order pays for another. No money changes hands.
import { balanceDue, dueBy, wallClock } from '@asswad/domain';
import { signedIn } from '../../http/handlers.ts';
import type { Change, WholeOrder } from '../orders/order.ts';

export type Changer = (id: number, make: (change: Change) => Promise<void>) => Promise<WholeOrder>;

async function bookCredit(
  { trx, context, settings, caller, order, record }: Change,
  amount: number,
  other: number,
): Promise<void> {
  const at = context.clock();
  await trx
    .insertInto('payments')
    .values({
      order_id: order.id,
      at,
      date: wallClock(at, settings.time_zone).date,
      amount,
      change: 0,
      taken_by: signedIn(caller).username,
      note: '',
      method: 'account',
    })
    .execute();
  record('payment.credit_moved', { amount, other });
}

/** Pays `order` from the `credits` as far as they go, and updates those in place. Gives it as it then is. */
export async function applyCredit(
  change: Changer,
  order: WholeOrder,
  credits: WholeOrder[],
): Promise<WholeOrder> {
  let paid = order;
  for (const [at, credit] of credits.entries()) {
    const cents = Math.min(dueBy(paid, 'etransfer'), -balanceDue(credit));
    if (cents <= 0) continue;
    credits[at] = await change(credit.id, (each) => bookCredit(each, -cents, order.id));
    paid = await change(order.id, (each) => bookCredit(each, cents, credit.id));
  }
  return paid;
}
