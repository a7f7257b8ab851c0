import type { Product } from '@asswad/sdk/types';
import type { Database } from '../../db/database.ts';
import { listOf, listOfIds } from '../../db/listing.ts';
import type { Query } from '../../http/handlers.ts';
import type { Listing } from '../../lib/listing.ts';
import { orderedWith, usualsOf } from './often-ordered.ts';
import type { View } from './present.ts';
import { matchingProducts, withHits } from './product-filter.ts';
import { loadVisible } from './product-queries.ts';

// Price is not among them: an order by price would give hidden prices away.
const SORT_COLUMNS = {
  id: 'id',
  relevance: 'id',
  name: 'sort_name',
  slug: 'slug',
  category: 'category_id',
  stock_quantity: 'stock',
  is_active: 'is_active',
  is_featured: 'is_featured',
} as const;

export async function listProducts(
  db: Database,
  query: Query<'listProducts'>,
  view: View,
): Promise<Listing<Product>> {
  const { range, per_category, sort: [field, direction] = ['relevance', 'ASC'] } = query;
  const load = (ids: number[]): Promise<Product[]> => loadVisible(db.read, ids, view);
  const category = query.filter?.category ?? query.category;
  if (query.category && query.category !== category) return listOfIds([], range, load);
  const filter = await withHits(db, { ...query.filter, category }, view.showsInactive);
  const { hits, id, related_to, is_low_on_stock } = filter;
  const isRanked = field === 'relevance';
  // The search has applied the other filters itself.
  const needsSql = [id, related_to, is_low_on_stock, per_category].some(
    (each) => each !== undefined,
  );
  if (hits && isRanked && !needsSql) return listOfIds(hits, range, load);

  let { rows } = await matchingProducts(db.read, filter, view.showsInactive);
  if (per_category) {
    const ranked = rows.select((eb) => [
      'id',
      eb.fn
        .agg<number>('row_number')
        .over((each) => each.partitionBy('category_id').orderBy('id'))
        .as('place'),
    ]);
    const firsts = db.read
      .selectFrom(ranked.as('ranked'))
      .select('id')
      .where('place', '<=', per_category);
    rows = db.read.selectFrom('products').where('id', 'in', firsts);
  }

  const best = isRanked && (hits ?? (related_to && (await orderedWith(db.read, related_to))));
  if (best) {
    const matching = new Set(
      (await rows.select('id').orderBy('id').execute()).map((row) => row.id),
    );
    const inOrder = new Set([...best.filter((each) => matching.has(each)), ...matching]);
    return listOfIds([...inOrder], range, load);
  }
  return listOf({
    rows,
    sortBy: SORT_COLUMNS[field],
    direction: isRanked ? 'ASC' : direction,
    range,
    load,
  });
}

export async function listUsuals(
  { read }: Database,
  userId: number,
  view: View,
): Promise<Listing<Product>> {
  return listOfIds(await usualsOf(read, userId), undefined, (ids) => loadVisible(read, ids, view));
}
