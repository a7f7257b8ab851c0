import type { Database, Queryable } from '../../db/database.ts';
import { idAmong } from '../../db/listing.ts';
import { countOf } from '../../db/sums.ts';
import type { Query } from '../../http/handlers.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Listing, Range } from '../../lib/listing.ts';
import { searchProducts } from '../search/search-products.ts';
import { keyOf, loadPriceRows, type PriceRow, type RowId } from './price-rows.ts';

const BATCH_SIZE = 500;

interface Stretch {
  ids: RowId[];
  total: number;
}

async function byName(db: Queryable, category?: number, range?: Range): Promise<Stretch> {
  let rows = db.selectFrom('products').leftJoin('variants', 'product_id', 'products.id');
  if (category) rows = rows.where('category_id', '=', category);
  let wanted = rows
    .select(['products.id as product', 'variants.id as attribute'])
    .orderBy('sort_name')
    .orderBy('products.id')
    .orderBy('variants.id');
  if (range) wanted = wanted.offset(range[0]).limit(range[1] - range[0] + 1);
  return { ids: await wanted.execute(), total: await countOf(rows) };
}

async function byRank(
  db: Queryable,
  hits: number[],
  [first, last]: Range = [0, Infinity],
): Promise<Stretch> {
  const variants = await db
    .selectFrom('variants')
    .select(['product_id as product', 'id as attribute'])
    .where('product_id', 'in', db.selectFrom('products').select('id').where(idAmong(hits)))
    .orderBy('id')
    .execute();
  const variantsOf = groupBy<RowId, number>(variants, ({ product }) => product);
  const all = hits.flatMap((product) => variantsOf.get(product) ?? { product });
  return { ids: all.slice(first, last + 1), total: all.length };
}

export async function listPrices(
  db: Database,
  { range, filter: { q, category } = {} }: Query<'listPrices'>,
): Promise<Listing<PriceRow>> {
  const { ids, total } = q
    ? await byRank(db.read, await searchProducts(db, q, { category }, true), range)
    : await byName(db.read, category, range);

  async function* batches(): AsyncGenerator<PriceRow[]> {
    for (let start = 0; start < ids.length; start += BATCH_SIZE) {
      const batch = ids.slice(start, start + BATCH_SIZE);
      const rows = await loadPriceRows(db.read, batch);
      yield batch.flatMap((id) => rows.get(keyOf(id)) ?? []);
    }
  }
  return { first: range?.[0] ?? 0, count: ids.length, total, batches };
}
