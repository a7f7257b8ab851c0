// Who did what, read from the outbox.
import { addDays, formatCents, lineLabel } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import { listChanges, recordAudit, type AuditData, type AuditType } from '../../db/audit.ts';
import { transact, type Queryable } from '../../db/database.ts';
import { matchesSearch, paginateQuery } from '../../db/listing.ts';
import type { Row } from '../../db/tables.ts';
import { signedIn, type Caller, type Query } from '../../http/handlers.ts';
import { isoTime } from '../../lib/clock.ts';
import { byId, typedKeys } from '../../lib/collections.ts';
import type { Listing } from '../../lib/listing.ts';
import { startOfDay } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import type { StockChange } from '../inventory/movements.ts';
import type { EventType, OrderEvent } from '../orders/events.ts';
import { describeEvent } from '../orders/history.ts';
import { readSettings } from '../settings/settings.ts';

type Entry = Schemas['AuditEntry'];
type Topic = Schemas['AuditTopic'];

const TYPES: Record<Topic, (AuditType | EventType | 'stock.changed')[]> = {
  prices: ['price.changed'],
  stock: ['stock.changed'],
  settings: ['settings.edited'],
  roles: ['role.changed'],
  money: [
    'payment.recorded',
    'payment.credit_moved',
    'order.discounted',
    'order.fee_waived',
    'cash.counted',
  ],
  exports: ['export.made'],
};

/** Any other change by staff that moved an order's total, and their cancelling or reopening one. */
const MOVES_MONEY = sql<boolean>`(order_id is not null and data like '%"is_by_staff":true%' and
  (data like '%"total":[%' or (type = 'order.status_changed' and data like '%status":"cancelled"%')))`;

const STOCK_REASONS: Partial<Record<string, string>> = {
  count: 'Counted',
  import: 'Import',
  received: 'Received',
  waste: 'Written off',
};

type Named = Row<'events'> & { product_name: string | null };

function describe(
  row: Named,
  variants: Map<number, { name: string }>,
): Pick<Entry, 'subject' | 'text' | 'changes'> {
  const data: unknown = JSON.parse(row.data);
  if (row.order_id) {
    const event = { ...row, data } as OrderEvent;
    const [before, after] = event.data.total?.map(formatCents) ?? [];
    return {
      subject: `Order #${row.order_id}`,
      text: describeEvent(event),
      changes: listChanges({ total: before }, { total: after }),
    };
  }
  if (row.type !== 'stock.changed') return { text: '', changes: [], ...(data as AuditData) };
  const { variant_id, reason, note, delta, balance } = data as StockChange;
  return {
    subject: lineLabel({
      name: row.product_name ?? 'A deleted product',
      variant_name: variants.get(variant_id ?? 0)?.name ?? null,
    }),
    text: [STOCK_REASONS[reason], note].filter(Boolean).join(': '),
    changes: listChanges({ stock: balance - delta }, { stock: balance }),
  };
}

async function loadEntries(db: Queryable, ids: number[]): Promise<Entry[]> {
  const rows = await db
    .selectFrom('events')
    .leftJoin('products', 'products.id', 'product_id')
    .selectAll('events')
    .select('name as product_name')
    .where('events.id', 'in', ids)
    .execute();
  const products = [0, ...rows.flatMap(({ product_id }) => product_id ?? [])];
  const variants = byId(
    await db
      .selectFrom('variants')
      .select(['id', 'name'])
      .where('product_id', 'in', products)
      .execute(),
  );
  return rows.map((row) => ({
    id: row.id,
    at: isoTime(row.at),
    by: row.username ?? '',
    topic:
      typedKeys(TYPES).find((topic) => TYPES[topic].some((type) => type === row.type)) ?? 'money',
    order: row.order_id,
    product: row.product_name === null ? null : row.product_id,
    ...describe(row, variants),
  }));
}

export async function listAudit(
  { db: { read: db } }: Context,
  { range, filter = {} }: Query<'listAudit'>,
): Promise<Listing<Entry>> {
  const { q, topic, from, to } = filter;
  const { time_zone } = await readSettings(db);
  let rows = db
    .selectFrom('events')
    .where('username', 'is not', null)
    .where((eb) =>
      eb.or([
        eb('type', 'in', topic ? TYPES[topic] : Object.values(TYPES).flat()),
        ...((topic ?? 'money') === 'money' ? [MOVES_MONEY] : []),
      ]),
    );
  if (from) rows = rows.where('at', '>=', startOfDay(from, time_zone));
  if (to) rows = rows.where('at', '<', startOfDay(addDays(to, 1), time_zone));
  if (q) {
    const [, number] = /^#? ?(\d{1,9})$/.exec(q) ?? [];
    const named = db.selectFrom('products').select('id').where(matchesSearch('sort_name', q));
    const words = matchesSearch(
      sql`lower(replace(username || ' ' || data, '_', ' '))`,
      q.replaceAll('_', ' '),
    );
    rows = rows.where((eb) =>
      number ? eb('order_id', '=', Number(number)) : eb.or([words, eb('product_id', 'in', named)]),
    );
  }
  return paginateQuery({
    rows,
    sortBy: 'id',
    direction: 'desc',
    isSearch: Boolean(q),
    range,
    load: (ids) => loadEntries(db, ids),
  });
}

/** With a full disk it goes unrecorded, since that is when a backup must still be fetched. */
export async function recordExport(
  { db, log }: Context,
  caller: Caller | null,
  subject: string,
  chosen: object = {},
): Promise<void> {
  const text = listChanges({}, chosen)
    .map(({ field, after }) => `${field}: ${after}`)
    .join(', ');
  await transact(db, (trx) =>
    recordAudit(trx, signedIn(caller).username, 'export.made', { subject, text }),
  ).catch((error: unknown) => log.error({ err: error }, 'an export was not recorded'));
}
