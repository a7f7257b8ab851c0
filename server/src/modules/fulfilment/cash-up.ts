import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { isoTime } from '../../lib/clock.ts';
import { groupBy } from '../../lib/collections.ts';
import { fromCents, fromOptionalCents, toCents } from '../../lib/money.ts';
import { badFields } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { amountPaid, balanceDue } from '../orders/totals.ts';

type CashUp = Schemas['CashUp'];

async function unsettledOn(db: Queryable, date: string): Promise<CashUp['unsettled']> {
  const due = db
    .selectFrom('orders')
    .where('delivery_date', '=', date)
    .where('status', 'in', ['shipped', 'completed', 'cancelled'])
    .where('payment_status', '!=', 'Refunded');
  const orders = await due
    .select(['id', 'customer_name', 'status', 'total'])
    .orderBy('id')
    .execute();
  const payments = groupBy(
    await db
      .selectFrom('payments')
      .select(['order_id', 'amount'])
      .where('order_id', 'in', due.select('id'))
      .execute(),
    (payment) => payment.order_id,
  );
  return orders.flatMap(({ id, customer_name, status, total }) => {
    const balance = balanceDue({ status, total, payments: payments.get(id) ?? [] });
    return balance === 0
      ? []
      : { order: id, customer_name, status, balance_due: fromCents(balance) };
  });
}

/** Cash counts on the shop day that it changed hands, whichever day its order was for. */
export async function cashUp(db: Queryable, date: string): Promise<CashUp> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['order_id', 'customer_name', 'at', 'amount', 'taken_by'])
    .where('date', '=', date)
    .orderBy('payments.id')
    .execute();
  const counts = await db
    .selectFrom('cash_counts')
    .selectAll()
    .where('date', '=', date)
    .orderBy('id')
    .execute();

  const drivers = [...groupBy(payments, (payment) => payment.taken_by)].map(([driver, taken]) => {
    const theirs = counts.filter((count) => count.driver === driver);
    const [expected, counted] = [amountPaid(taken), theirs.at(-1)?.counted ?? null];
    return {
      driver,
      expected: fromCents(expected),
      counted: fromOptionalCents(counted),
      difference: counted === null ? null : fromCents(counted - expected),
      payments: taken.map(({ order_id, customer_name, at, amount }) => ({
        order: order_id,
        customer_name,
        at: isoTime(at),
        amount: fromCents(amount),
      })),
      counts: theirs.map((count) => ({
        at: isoTime(count.at),
        by: count.username,
        counted: fromCents(count.counted),
        note: count.note,
      })),
    };
  });
  return {
    date,
    expected: fromCents(amountPaid(payments)),
    drivers,
    unsettled: await unsettledOn(db, date),
  };
}

export async function countCash(
  { db, clock }: Context,
  { username }: Caller,
  { date, driver, counted, note = '' }: Schemas['NewCashCount'],
): Promise<CashUp> {
  if (!(await cashUp(db.read, date)).drivers.some((each) => each.driver === driver))
    throw badFields({ driver: [`${driver} took no cash on ${date}.`] });
  await db.write
    .insertInto('cash_counts')
    .values({ date, driver, counted: toCents(counted), note, at: clock(), username })
    .execute();
  return cashUp(db.read, date);
}
