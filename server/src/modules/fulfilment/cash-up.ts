import {
  amountPaid,
  balanceDue,
  formatCents,
  formatMoney,
  fromCents,
  fromOptionalCents,
  paidBy,
  toCents,
  type Payable,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { recordAudit } from '../../db/audit.ts';
import type { Queryable, Trx } from '../../db/database.ts';
import { flag } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { isoTime } from '../../lib/clock.ts';
import { groupBy } from '../../lib/collections.ts';
import { badField, forbidden } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';

type CashUp = Schemas['CashUp'];

async function unsettledOn(db: Queryable, date: string): Promise<CashUp['unsettled']> {
  const ofDay = db.selectFrom('orders').select('id').where('delivery_date', '=', date);
  const withCash = db.selectFrom('payments').select('order_id as id').where('date', '=', date);
  const due = db
    .selectFrom('orders')
    .where('id', 'in', ofDay.union(withCash))
    .where('status', 'in', ['shipped', 'completed', 'cancelled']);
  const orders = await due
    .select(['id', 'customer_name', 'status', 'fulfilment', 'total', 'pay_by'])
    .orderBy('id')
    .execute();
  const payments = groupBy(
    await db
      .selectFrom('payments')
      .select(['order_id', 'amount', 'method'])
      .where('order_id', 'in', due.select('id'))
      .execute(),
    (payment) => payment.order_id,
  );
  return orders.flatMap(({ id, customer_name, status, fulfilment, ...order }) => {
    const balance = balanceDue({ ...order, status, payments: payments.get(id) ?? [] });
    return balance === 0
      ? []
      : { order: id, customer_name, status, fulfilment, balance_due: fromCents(balance) };
  });
}

export const sumByMethod = (payments: Payable['payments']): Schemas['ByMethod'] => ({
  cash: fromCents(paidBy(payments, 'cash')),
  card: fromCents(paidBy(payments, 'card')),
  etransfer: fromCents(paidBy(payments, 'etransfer')),
});

/** Money counts on the shop day that it changed hands, whichever day its order was for. A driver gets their own. */
export async function cashUp(db: Queryable, date: string, caller: Caller): Promise<CashUp> {
  const seesAll = can(caller, 'cash:read');
  const ofDay = db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['order_id', 'customer_name', 'at', 'amount', 'taken_by', 'method', 'reference'])
    .where('date', '=', date)
    .$if(!seesAll, (all) => all.where('taken_by', '=', caller.username))
    .orderBy('payments.id');
  const [payments, counts, unsettled] = await Promise.all([
    ofDay.execute(),
    db.selectFrom('cash_counts').selectAll().where('date', '=', date).orderBy('id').execute(),
    seesAll ? unsettledOn(db, date) : [],
  ]);

  const cash = payments.filter(({ method }) => method === 'cash');
  const drivers = [...groupBy(cash, (payment) => payment.taken_by)].map(([driver, taken]) => {
    const theirs = counts.filter((count) => count.driver === driver);
    const owners = theirs.findLast((count) => count.is_by_owner);
    const [expected, counted] = [amountPaid(taken), (owners ?? theirs.at(-1))?.counted ?? null];
    return {
      driver,
      expected: fromCents(expected),
      counted: fromOptionalCents(counted),
      difference: counted === null ? null : fromCents(counted - expected),
      is_counted_by_owner: owners !== undefined,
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
    expected: fromCents(amountPaid(cash)),
    by_method: sumByMethod(payments),
    other_payments: payments.flatMap(({ method, ...payment }) =>
      method === 'cash' || method === 'account'
        ? []
        : {
            ...payment,
            method,
            order: payment.order_id,
            at: isoTime(payment.at),
            amount: fromCents(payment.amount),
          },
    ),
    drivers,
    unsettled,
  };
}

export async function countCash(
  trx: Trx,
  { clock }: Context,
  caller: Caller,
  { date, driver, counted, note = '' }: Schemas['NewCashCount'],
): Promise<CashUp> {
  const cash = (await cashUp(trx, date, caller)).drivers.find((each) => each.driver === driver);
  if (!cash) throw badField('driver', 'not_found', `${driver} took no cash on ${date}.`);
  const isFinal = can(caller, 'cash:approve');
  if (!can(caller, 'cash:write') && cash.counts.some(({ by }) => by !== driver))
    throw forbidden('missing_scope', 'A manager has counted this cash.');
  if (cash.is_counted_by_owner && !isFinal)
    throw forbidden(
      'missing_scope',
      'The owner has counted this cash, and only the owner can count it again.',
    );
  await trx
    .insertInto('cash_counts')
    .values({
      date,
      driver,
      counted: toCents(counted),
      note,
      at: clock(),
      username: caller.username,
      is_by_owner: flag(isFinal),
    })
    .execute();
  await recordAudit(trx, caller.username, 'cash.counted', {
    subject: `Cash with ${driver} on ${date}`,
    text: `Counted ${formatCents(toCents(counted))}, of ${formatMoney(cash.expected)} expected`,
    ...(cash.counted && {
      changes: [
        {
          field: 'counted',
          before: formatMoney(cash.counted),
          after: formatCents(toCents(counted)),
        },
      ],
    }),
  });
  return cashUp(trx, date, caller);
}
