import type { Product } from '@asswad/sdk/types';
import type { Database, Queryable } from '../../db/database.ts';
import { paginateIds, paginateQuery } from '../../db/listing.ts';
import type { Query } from '../../http/handlers.ts';
import type { Listing } from '../../lib/listing.ts';
import type { Context } from '../context.ts';
import type { ProductSignals } from '../search/product-signals.ts';
import type { CatalogReader } from './catalog-reader.ts';
import { HALAL_COLUMNS } from './halal-facts.ts';
import { findUsuals, orderedWith } from './often-ordered.ts';
import { filterBySignals, matchingProducts, withHits, type ProductRows } from './product-filter.ts';

// Price is not among them: an order by price would give hidden prices away.
const SORT_COLUMNS = {
  id: 'id',
  relevance: 'id',
  popularity: 'sort_name',
  name: 'sort_name',
  slug: 'slug',
  category: 'category_id',
  stock_quantity: 'stock',
  is_active: 'is_active',
  is_featured: 'is_featured',
} as const;

function firstOfEachCategory(db: Queryable, rows: ProductRows, count: number): ProductRows {
  const ranked = rows.select((eb) => [
    'id',
    eb.fn
      .agg<number>('row_number')
      .over((each) => each.partitionBy('category_id').orderBy('id'))
      .as('place'),
  ]);
  const firsts = db.selectFrom(ranked.as('ranked')).select('id').where('place', '<=', count);
  return db.selectFrom('products').where('id', 'in', firsts);
}

/** Those that sold alike keep their order. */
function sortBySales(ids: number[], { sales }: ProductSignals, isDescending: boolean): number[] {
  const [sold, unsold] = [ids.filter((id) => sales.has(id)), ids.filter((id) => !sales.has(id))];
  sold.sort((a, b) => ((sales.get(a) ?? 0) - (sales.get(b) ?? 0)) * (isDescending ? -1 : 1));
  return isDescending ? sold.concat(unsold) : unsold.concat(sold);
}

// Every page of the shop comes through here, and `Object.assign` is several times as fast as a spread.
export async function listProducts(
  context: Context,
  query: Query<'listProducts'>,
  { view, load, remember }: CatalogReader,
): Promise<Listing<Product>> {
  const { db } = context;
  const { range, per_category, sort: [field, asked] = ['relevance', 'ASC'] } = query;
  const category = query.filter?.category ?? query.category;
  if (query.category && query.category !== category) return paginateIds([], range, load);
  const filter = await withHits(
    context,
    Object.assign({}, query.filter, { category }),
    view.showsInactive,
  );
  const { hits, id, related_to, is_low_on_stock, signals } = filter;
  const [isRanked, isBySales] = [field === 'relevance', field === 'popularity'];
  const isDescending = asked.toUpperCase() === 'DESC';
  const [sortBy, direction] = [
    SORT_COLUMNS[field],
    isDescending && !isRanked && !isBySales ? 'desc' : 'asc',
  ] as const;
  const facts = HALAL_COLUMNS.map((column) => filter[column]);
  const isPlain = [id, filter.sku, related_to, is_low_on_stock, filter.on_special, ...facts].every(
    (each) => each === undefined,
  );
  // The search has applied the other filters itself.
  if (hits && isRanked && isPlain && !per_category && filter.has_picture === undefined)
    return paginateIds(filterBySignals(hits, filter), range, load);

  async function matching(wanted = filter): Promise<{ rows: ProductRows }> {
    const { rows } = await matchingProducts(db.read, wanted, view.showsInactive);
    return { rows: per_category ? firstOfEachCategory(db.read, rows, per_category) : rows };
  }
  async function allIds(wanted = filter): Promise<number[]> {
    const sorted = (await matching(wanted)).rows
      .orderBy(sortBy, direction)
      .orderBy('id', direction);
    return (await sorted.select('id').execute()).map((row) => row.id);
  }
  async function paginateSorted(ids: number[]): Promise<Listing<Product>> {
    const sorted = isBySales ? sortBySales(ids, await context.productSignals(), isDescending) : ids;
    return paginateIds(sorted, range, load);
  }

  if (remember && isPlain && !hits && sortBy !== 'stock' && !(signals && per_category)) {
    // What an order can change is applied afterwards.
    const lasting = Object.assign({}, filter, {
      signals: undefined,
      in_stock: undefined,
      has_sold: undefined,
    });
    const key = JSON.stringify([lasting, per_category, sortBy, direction]);
    return paginateSorted(filterBySignals(await remember(key, () => allIds(lasting)), filter));
  }
  if (isBySales) return paginateSorted(await allIds());
  const best = isRanked && (hits ?? (related_to && (await orderedWith(db.read, related_to))));
  // Finding what is low reads every stock, which a count would do again.
  if (!best && is_low_on_stock) return paginateIds(await allIds(), range, load);
  if (!best) return paginateQuery({ ...(await matching()), sortBy, direction, range, load });
  const all = new Set(await allIds());
  return paginateIds([...new Set([...best.filter((each) => all.has(each)), ...all])], range, load);
}

export async function listUsuals(
  { read }: Database,
  userId: number,
  { load }: CatalogReader,
): Promise<Listing<Product>> {
  return paginateIds(await findUsuals(read, userId), undefined, load);
}
