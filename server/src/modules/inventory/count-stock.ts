// Stock that staff or a file have counted. Call these under the catalogue's lock, which keeps orders out.
import type { Conflict } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Trx } from '../../db/database.ts';
import { idIn } from '../../db/listing.ts';
import { sqlSum } from '../../db/sums.ts';
import { byId, chunk, groupBy } from '../../lib/collections.ts';
import { conflict } from '../../lib/http-errors.ts';
import { recordMovements, selectMovements, type NewMovement, type StockId } from './movements.ts';
import { insertForIds } from '../../db/insert-many.ts';

/** Null only for a variant, which then shares the product's. */
export type StockCount = StockId & { stock: number | null };
export type CountCause = Pick<NewMovement, 'username' | 'note' | 'reason'>;

const BATCH_SIZE = 500;

async function setInTable(
  trx: Trx,
  table: 'products' | 'variants',
  counts: StockCount[],
  cause: CountCause,
): Promise<number> {
  const rowId = ({ product_id, variant_id }: StockId): number => variant_id ?? product_id;
  const stored = byId(
    await trx
      .selectFrom(table)
      .select(['id', 'stock'])
      .where(idIn(counts.map(rowId)))
      .execute(),
  );
  const changed = counts.filter(
    (count) => stored.has(rowId(count)) && stored.get(rowId(count))?.stock !== count.stock,
  );
  if (changed.length === 0) return 0;
  // The numbers are written out, as in `idIn`.
  const pairs = changed.map((count) => `(${rowId(count)}, ${count.stock ?? 'null'})`);
  await sql`with wanted (row_id, amount) as (values ${sql.raw(pairs.join())})
    update ${sql.table(table)} set stock = cast(amount as integer) from wanted where id = row_id`.execute(
    trx,
  );
  const { reason, username, note } = cause;
  const movements = changed.map((count) => {
    const { product_id, variant_id } = count;
    const balance = count.stock ?? 0;
    const delta = balance - (stored.get(rowId(count))?.stock ?? 0);
    return { product_id, variant_id, reason, username, note, delta, balance };
  });
  await recordMovements(
    trx,
    movements.filter(({ delta }) => delta !== 0),
  );
  return changed.length;
}

/** Gives how many it changed. */
export async function setStock(trx: Trx, counts: StockCount[], cause: CountCause): Promise<number> {
  let changed = 0;
  for (const [table, own] of groupBy(counts, ({ variant_id }) =>
    variant_id === null ? 'products' : 'variants',
  )) {
    for (const batch of chunk(own, BATCH_SIZE))
      changed += await setInTable(trx, table, batch, cause);
  }
  return changed;
}

/** A product, or with `product_id` a variant. */
export const toStockId = ({ id, product_id }: { id: number; product_id?: number }): StockId =>
  product_id ? { product_id, variant_id: id } : { product_id: id, variant_id: null };

/** Inserts products or variants together with their first count. Gives their ids, in the same order. */
export async function insertCounted(
  trx: Trx,
  table: 'products' | 'variants',
  rows: { product_id?: number; stock: number | null }[],
  cause: CountCause,
): Promise<number[]> {
  const ids = await insertForIds(trx, table, rows as never[]);
  const movements = rows.flatMap(({ product_id, stock }, at) =>
    stock
      ? Object.assign(toStockId({ id: ids[at] ?? 0, product_id }), cause, {
          delta: stock,
          balance: stock,
        })
      : [],
  );
  await recordMovements(trx, movements);
  return ids;
}

/** The pieces that orders have taken, less those that went back on sale, since the stock was last `was`. */
async function countSoldSince(trx: Trx, id: StockId, was: number | null): Promise<number> {
  const movements = selectMovements(trx, id);
  const then = movements.select('id').where('balance', '=', was).orderBy('id', 'desc').limit(1);
  const { delta } = await movements
    .select(sqlSum('delta').as('delta'))
    .where('id', '>', then)
    .where('reason', 'in', ['sale', 'return', 'waste'])
    .where('order_id', 'is not', null)
    .executeTakeFirstOrThrow();
  return 0 - delta;
}

/** `was` is what the caller saw when they typed `stock`, and `now` what is stored. */
export async function requireStockAsSeen(
  trx: Trx,
  counts: (StockCount & { was: number | null | undefined; now: number | null })[],
): Promise<void> {
  const stocks: Conflict['stocks'] = [];
  for (const { was, now, stock, ...id } of counts) {
    if (was === undefined || was === now || stock === now) continue;
    stocks.push({
      attribute: id.variant_id,
      was,
      stock: now,
      sold: await countSoldSince(trx, id, was),
    });
  }
  if (stocks.length > 0)
    throw conflict({
      code: 'stock_changed',
      detail: 'Nothing was saved: the stock has changed in the meantime.',
      stocks,
    });
}
