import { addDays, type Locale } from '@asswad/domain';
import type { Order } from '@asswad/sdk/types';
import { sql, type RawBuilder, type SelectQueryBuilder } from 'kysely';
import type { Queryable, Trx } from '../../db/database.ts';
import { idIn, matchesSearch, paginateQuery } from '../../db/listing.ts';
import { prepared } from '../../db/prepared.ts';
import type { Tables } from '../../db/tables.ts';
import type { Caller, Query } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { groupBy } from '../../lib/collections.ts';
import { forbidden, found } from '../../lib/http-errors.ts';
import type { Listing } from '../../lib/listing.ts';
import { startOfDay } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import { readSettings, shopToday, type Settings } from '../settings/settings.ts';
import { SEEN_AFTER_CLOSING } from './access.ts';
import type { OrderEvent } from './events.ts';
import { toOrderJson } from './order-json.ts';
import { toItem, type WholeOrder } from './order.ts';

const selectOrders = prepared((db, ...ids: number[]) =>
  db.selectFrom('orders').selectAll().where('id', 'in', ids),
);
const selectItems = prepared((db, ...ids: number[]) =>
  db.selectFrom('order_items').selectAll().where('order_id', 'in', ids).orderBy('id'),
);
const selectEvents = prepared((db, ...ids: number[]) =>
  db.selectFrom('events').selectAll().where('order_id', 'in', ids).orderBy('id'),
);
const selectPayments = prepared((db, ...ids: number[]) =>
  db.selectFrom('payments').selectAll().where('order_id', 'in', ids).orderBy('id'),
);
const selectInvoices = prepared((db, ...ids: number[]) =>
  db
    .selectFrom('invoices')
    .select(['number', 'order_id', 'revision', 'issued_at'])
    .select(['date', 'bill_hash', 'window_id', 'is_void'])
    .where('order_id', 'in', ids)
    .orderBy('revision'),
);

const byOrder = <Row extends { order_id: number | null }>(rows: Row[]): Map<number | null, Row[]> =>
  groupBy(rows, (row) => row.order_id);

async function loadOrders(db: Queryable, ids: number[]): Promise<WholeOrder[]> {
  // First, so that its parts are never older than the version that it gives.
  const orders = await selectOrders(db, ...ids);
  const [items, events, payments, invoices] = await Promise.all([
    selectItems(db, ...ids).then(byOrder),
    selectEvents(db, ...ids).then(byOrder),
    selectPayments(db, ...ids).then(byOrder),
    selectInvoices(db, ...ids).then(byOrder),
  ]);
  return orders.map((order) => ({
    ...order,
    items: (items.get(order.id) ?? []).map(toItem),
    events: (events.get(order.id) ?? []).map(
      (row) => ({ ...row, data: JSON.parse(row.data) as object }) as OrderEvent,
    ),
    payments: payments.get(order.id) ?? [],
    invoices: invoices.get(order.id) ?? [],
  }));
}

export async function requireOrder(db: Queryable, id: number): Promise<WholeOrder> {
  return found((await loadOrders(db, [id]))[0], 'order');
}

/** Reads an order that nobody else can change until the transaction ends. */
export async function lockOrder(trx: Trx, id: number): Promise<WholeOrder> {
  // SQLite has no FOR UPDATE; an update that changes nothing locks the row in both databases.
  await trx
    .updateTable('orders')
    .set((eb) => ({ status: eb.ref('status') }))
    .where('id', '=', id)
    .execute();
  return requireOrder(trx, id);
}

export const IS_OPEN = sql<boolean>`(status in ('pending', 'processing', 'shipped'))`;
/** Written as its index is, which SQLite needs in order to use it. */
export const IS_UNPAID = sql<boolean>`(payment_status <> 'Paid' and status <> 'cancelled')`;

const SORT_COLUMNS = {
  id: 'id',
  created_at: 'created_at',
  status: 'status',
  total_amount: 'total',
  delivery_date: 'delivery_date',
} as const;

type OrderRows = SelectQueryBuilder<Tables, 'orders', object>;

/** As `requireAccess` has it for one. */
function whereVisible(rows: OrderRows, caller: Caller, now: number): OrderRows {
  if (can(caller, 'orders:read')) return rows;
  if (can(caller, 'orders:pack')) return rows.where('status', 'in', ['pending', 'processing']);
  if (!can(caller, 'orders:deliver')) return rows.where('user_id', '=', caller.id);
  return rows
    .where('driver_id', '=', caller.id)
    .where((eb) => eb('closed_at', 'is', null).or('closed_at', '>', now - SEEN_AFTER_CLOSING));
}

export function whereOrdered(
  all: OrderRows,
  {
    product,
    placed_from: from,
    placed_to: to,
  }: { product?: number; placed_from?: string; placed_to?: string },
  { time_zone }: Settings,
): OrderRows {
  let rows = all;
  if (from) rows = rows.where('created_at', '>=', startOfDay(from, time_zone));
  if (to) rows = rows.where('created_at', '<', startOfDay(addDays(to, 1), time_zone));
  if (product)
    rows = rows.where(
      sql<boolean>`exists (select 1 from order_items where order_id = orders.id and product_id = ${product} and quantity > 0)`,
    );
  return rows;
}

export async function listOrders(
  context: Context,
  caller: Caller,
  query: Query<'listOrders'>,
  locale?: Locale,
): Promise<Listing<Order>> {
  const { db } = context;
  const { range, filter = {}, sort: [field, direction] = ['id', 'DESC'] } = query;
  // Filters and sorting would tell a packer or a driver what their answers leave out.
  const isLimited = !filter.mine && !can(caller, 'orders:read') && can(caller, 'office:use');
  if (
    isLimited &&
    (field === 'total_amount' ||
      (filter.user ?? filter.is_unpaid ?? filter.is_refund_due) !== undefined)
  )
    throw forbidden('missing_scope', 'Only a manager may list orders by customer or by money.');
  const searched = isLimited ? sql`replace(search_text, lower(customer_email), '')` : 'search_text';
  const all = db.read.selectFrom('orders');
  let rows = filter.mine
    ? all.where('user_id', '=', caller.id)
    : whereVisible(all, caller, context.clock());
  if (filter.driver) rows = rows.where('driver_id', '=', filter.driver);
  if (filter.user) rows = rows.where('user_id', '=', filter.user);
  if (filter.status) rows = rows.where('status', '=', filter.status);
  if (filter.id) rows = rows.where(idIn(filter.id));
  if (filter.delivery_date) rows = rows.where('delivery_date', '=', filter.delivery_date);
  if (filter.delivery_window) rows = rows.where('window_id', '=', filter.delivery_window);
  if (filter.occasion) rows = rows.where('occasion_id', '=', filter.occasion);
  if (filter.fulfilment) rows = rows.where('fulfilment', '=', filter.fulfilment);
  const requireThat = (test: RawBuilder<boolean>, wanted: boolean | undefined): void => {
    if (wanted !== undefined) rows = rows.where((eb) => (wanted ? test : eb.not(test)));
  };
  requireThat(IS_OPEN, filter.is_open);
  requireThat(IS_UNPAID, filter.is_unpaid);
  requireThat(sql`is_refund_due = 1`, filter.is_refund_due);
  if (filter.is_overdue !== undefined)
    requireThat(
      sql`(${IS_OPEN} and delivery_date < ${await shopToday(context)})`,
      filter.is_overdue,
    );
  if (filter.placed_from ?? filter.placed_to ?? filter.product)
    rows = whereOrdered(rows, filter, await readSettings(db.read));

  // A bare number may also be part of a phone number; the order that has it then comes first.
  const { q } = filter;
  const [, hash, digits] = /^(#?) ?([1-9]\d{0,8})$/.exec(q ?? '') ?? [];
  const firstId = digits ? Number(digits) : undefined;
  const isNumbered = idIn(firstId ? [firstId] : []);
  if (hash) rows = rows.where(isNumbered);
  else if (q) rows = rows.where((eb) => eb.or([matchesSearch(searched, q), isNumbered]));

  const viewer = filter.mine && !can(caller, 'orders:read') ? { ...caller, scopes: [] } : caller;
  const load = async (ids: number[]): Promise<Order[]> =>
    (await loadOrders(db.read, ids)).map((order) => toOrderJson(order, viewer, context, locale));
  return paginateQuery({
    rows,
    sortBy: SORT_COLUMNS[field],
    direction,
    firstId,
    isSearch: Boolean(q),
    range,
    load,
  });
}
