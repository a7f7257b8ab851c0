// What happens at the door: cash changes hands, or nobody answers.
import type { Schemas } from '@asswad/sdk/types';
import { signedIn } from '../../http/handlers.ts';
import { dollars, toCents } from '../../lib/money.ts';
import { badFields, conflict } from '../../lib/refusals.ts';
import { wallClock } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import type { Asker } from '../orders/access.ts';
import { changeOrder, requireUnchanged, type Change } from '../orders/change-order.ts';
import { moveTo, requireOpen } from '../orders/move-order.ts';
import type { WholeOrder } from '../orders/present.ts';
import { amountPaid, balanceDue, isEstimate } from '../orders/totals.ts';
import { changeStatus } from '../orders/update-order.ts';

type Cash = Schemas['NewPayment'];

async function takerOf({ trx, caller }: Change, id: number | undefined): Promise<string> {
  if (id === undefined) return signedIn(caller).username;
  const staff = trx.selectFrom('users').select('username').where('is_staff', '=', 1);
  const taker = await staff.where('id', '=', id).executeTakeFirst();
  if (!taker) throw badFields({ taken_by: ['Choose a member of staff.'] });
  return taker.username;
}

/** The shop keeps no more than is due; the rest is change. */
async function bookCash(change: Change, cash: Cash): Promise<void> {
  const { trx, order, context, settings } = change;
  const [handed, balance, paid] = [
    toCents(cash.amount),
    balanceDue(order),
    amountPaid(order.payments),
  ];
  if (handed > 0 && balance <= 0)
    throw conflict({ code: 'nothing_due', detail: 'Nothing is due on this order.' });
  if (-handed > paid)
    throw badFields({ amount: [`A refund can be at most what was paid, ${dollars(paid)}.`] });

  const amount = handed > 0 ? Math.min(handed, balance) : handed;
  const at = context.clock();
  await trx
    .insertInto('payments')
    .values({
      order_id: order.id,
      at,
      date: wallClock(at, settings.time_zone).date,
      amount,
      change: handed - amount,
      taken_by: await takerOf(change, cash.taken_by),
      note: cash.note ?? '',
    })
    .execute();
  const given =
    handed > amount ? ` (${dollars(handed)} handed over, ${dollars(handed - amount)} change)` : '';
  change.record(
    'payment',
    amount > 0 ? `Paid ${dollars(amount)}${given}` : `Refunded ${dollars(-amount)}`,
  );
}

export function recordPayment(context: Context, asker: Asker, cash: Cash): Promise<WholeOrder> {
  return changeOrder(context, asker, async (change) => {
    requireUnchanged(change.order.version, cash.version);
    await bookCash(change, cash);
  });
}

export function recordDelivery(
  context: Context,
  asker: Asker,
  cash: Schemas['Handover'],
): Promise<WholeOrder> {
  return changeOrder(context, asker, async (change) => {
    requireOpen(change.order);
    requireUnchanged(change.order.version, cash.version);
    if (isEstimate(change.order.items))
      throw conflict({ code: 'not_priced', detail: 'Weigh and price every line first.' });
    if (toCents(cash.amount) > 0) await bookCash(change, cash);
    await changeStatus(change, 'completed');
  });
}

export function recordFailedDelivery(
  context: Context,
  asker: Asker,
  { reason, delivery_window, override, version }: Schemas['FailedDelivery'],
): Promise<WholeOrder> {
  return changeOrder(context, asker, async (change) => {
    requireOpen(change.order);
    requireUnchanged(change.order.version, version);
    change.record('failed_delivery', `Not delivered: ${reason}`);
    await changeStatus(change, 'processing');
    if (delivery_window) await moveTo(change, delivery_window, override);
  });
}
