import { balanceDue, fromCents, wallClock } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { DAY, isoTime } from '../../lib/clock.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Context } from '../context.ts';
import { IS_UNPAID } from '../orders/queries.ts';
import { readSettings } from '../settings/settings.ts';

/** Oldest first. */
export async function listOwing({ clock }: Context, db: Queryable): Promise<Schemas['Owing'][]> {
  const unpaid = db
    .selectFrom('orders')
    .where(IS_UNPAID)
    // Joined to nothing, it keeps SQLite from going through every completed order by their index.
    .where(sql<string>`status || ''`, '=', 'completed');
  const orders = await unpaid
    .select([
      'id',
      'customer_name',
      'customer_email',
      'status',
      'total',
      'pay_by',
      'closed_at',
      'created_at',
    ])
    // An order keeps the id of an account that is deleted.
    .select((eb) =>
      eb
        .selectFrom('users')
        .select('users.id')
        .whereRef('users.id', '=', 'orders.user_id')
        .as('user_id'),
    )
    .orderBy('closed_at')
    .orderBy('id')
    .execute();
  const isTheirs = sql<boolean>`order_id in ${unpaid.select('id')}`;
  const payments = groupBy(
    await db
      .selectFrom('payments')
      .select(['order_id', 'amount', 'method'])
      .where(isTheirs)
      .execute(),
    (payment) => payment.order_id,
  );
  const reminders = await db
    .selectFrom('events')
    .select(['order_id', 'at'])
    .where(isTheirs)
    .where('type', '=', 'order.reminded')
    .orderBy('id')
    .execute();
  const remindedAt = new Map(reminders.map(({ order_id, at }) => [order_id, isoTime(at)]));
  const { time_zone } = await readSettings(db);
  const toDay = (moment: number): number => Date.parse(wallClock(moment, time_zone).date) / DAY;
  const today = toDay(clock());
  return orders.flatMap((order) => {
    const balance = balanceDue({ ...order, payments: payments.get(order.id) ?? [] });
    if (balance <= 0) return [];
    return {
      order: order.id,
      customer_name: order.customer_name,
      balance_due: fromCents(balance),
      days: today - toDay(order.closed_at ?? order.created_at),
      user: order.user_id,
      pay_by: order.pay_by,
      has_email: order.customer_email !== '',
      reminded_at: remindedAt.get(order.id) ?? null,
    };
  });
}
