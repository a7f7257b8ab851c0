import { sql } from 'kysely';
import type { Trx } from '../../db/database.ts';
import { byId, groupBy } from '../../lib/collections.ts';
import { stockKey, type StockId } from './movements.ts';

/**
 * On PostgreSQL, where each statement is a round trip, takes from many stocks in one for each table.
 * It locks them in the usual order. Gives what is left of each that had enough, by `stockKey`.
 */
export async function takeAtOnce(
  trx: Trx,
  wanted: [StockId, pieces: number][],
): Promise<Map<string, number | undefined>> {
  const left = new Map<string, number | undefined>();
  for (const [name, own] of groupBy(wanted, ([id]) =>
    id.variant_id === null ? 'products' : 'variants',
  )) {
    const [table, ids] = [sql.raw(name), own.map(([id]) => id.variant_id ?? id.product_id)];
    const { rows } = await sql<{ id: number; stock: number }>`
      update ${table} set stock = stock - pieces from (
        select id as row_id, pieces from ${table}
        join unnest(${ids}::int[], ${own.map(([, pieces]) => pieces)}::int[]) as wanted (id, pieces) using (id)
        order by id for no key update of ${table}
      ) as locked where id = row_id and stock >= pieces returning id, stock`.execute(trx);
    const taken = byId(rows);
    for (const [id] of own)
      left.set(stockKey(id), taken.get(id.variant_id ?? id.product_id)?.stock);
  }
  return left;
}
