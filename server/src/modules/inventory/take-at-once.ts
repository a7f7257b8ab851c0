import { runSql, type Trx } from '../../db/database.ts';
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
  for (const [table, own] of groupBy(wanted, ([id]) =>
    id.variant_id === null ? 'products' : 'variants',
  )) {
    const values = own.flatMap(([id, pieces]) => [id.variant_id ?? id.product_id, pieces]);
    // Given as arrays, whose length it cannot know, PostgreSQL would plan it anew each time.
    const pairs = own.map((_, at) => `($${2 * at + 1}::int, $${2 * at + 2}::int)`).join();
    const text = `update ${table} set stock = stock - pieces from (
        select id as row_id, pieces from ${table} join (values ${pairs}) as wanted (id, pieces) using (id)
        order by id for no key update of ${table}
      ) as locked where id = row_id and stock >= pieces returning id, stock`;
    const taken = byId(await runSql<{ id: number; stock: number }>(trx, text, values));
    for (const [id] of own)
      left.set(stockKey(id), taken.get(id.variant_id ?? id.product_id)?.stock);
  }
  return left;
}
