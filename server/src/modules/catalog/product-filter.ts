import type { Schemas } from '@asswad/sdk/types';
import { sql, type Expression, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { idIn } from '../../db/listing.ts';
import { flag, type Tables } from '../../db/tables.ts';
import type { Context } from '../context.ts';
import type { ProductSignals } from '../search/product-signals.ts';
import { searchProducts } from '../search/search-products.ts';
import { readSettings } from '../settings/settings.ts';
import { withChildren } from './category-tree.ts';
import { toHalalColumns } from './halal-facts.ts';
import { listOnSpecial } from './special-offers.ts';

export type ProductRows = SelectQueryBuilder<Tables, 'products', object>;

/** The product's own count matters only where it has no variants, or one of them shares it. */
function isLowOnStock(limit: number): Expression<SqlBool> {
  return sql`(id in (
    select own.id from products as own left join variants on product_id = own.id
    where own.is_active = 1 and track_stock = 1 and coalesce(variants.stock, own.stock) <= ${limit}
  ))`;
}

/** A filter whose `q` has become the ids that it finds, the best first. */
type SearchedFilter = Omit<Schemas['ProductFilter'], 'q'> & {
  hits?: number[];
  signals?: ProductSignals;
  /** Set where `on_special` is. */
  specialIds?: number[];
};

export async function withHits(
  context: Context,
  filter: Schemas['ProductFilter'],
  showsInactive: boolean,
): Promise<SearchedFilter> {
  const { q } = filter;
  const needsSignals = (filter.in_stock ?? filter.has_sold) !== undefined;
  return Object.assign({}, filter, {
    q: undefined,
    hits: q ? await searchProducts(context, q, filter, showsInactive) : undefined,
    specialIds:
      filter.on_special === undefined
        ? undefined
        : await listOnSpecial(context.db.read, context.clock()),
    signals: needsSignals ? await context.productSignals() : undefined,
  });
}

/** Applies `in_stock` and `has_sold` to ids that are at hand. */
export function filterBySignals(
  ids: number[],
  { signals, in_stock, has_sold }: SearchedFilter,
): number[] {
  if (!signals) return ids;
  return ids.filter(
    (id) => in_stock !== signals.soldOut.has(id) && has_sold !== !signals.sales.has(id),
  );
}

/** Wrapped, since a query that is awaited bare would be taken for a promise. */
export async function matchingProducts(
  db: Queryable,
  { hits, signals, ...filter }: SearchedFilter,
  showsInactive: boolean,
): Promise<{ rows: ProductRows }> {
  const visible = showsInactive
    ? db.selectFrom('products')
    : db.selectFrom('products').where('is_active', '=', 1);
  let rows = visible;
  if (hits) rows = rows.where(idIn(hits));
  if (filter.id) rows = rows.where(idIn(filter.id));
  if (filter.sku)
    rows = rows.where(
      sql<boolean>`(sku = ${filter.sku} or id in (select product_id from variants where sku = ${filter.sku}))`,
    );
  if (filter.category) rows = rows.where('category_id', 'in', withChildren(db, filter.category));
  const requireThat = (test: Expression<SqlBool>, wanted: boolean | undefined): void => {
    if (wanted !== undefined) rows = rows.where((eb) => (wanted ? test : eb.not(test)));
  };
  requireThat(sql`(id in (select product_id from product_images))`, filter.has_picture);
  requireThat(idIn(filter.specialIds ?? []), filter.on_special);
  if (signals) {
    requireThat(sql`not (${idIn([...signals.soldOut])})`, filter.in_stock);
    requireThat(idIn([...signals.sales.keys()]), filter.has_sold);
  }
  for (const column of ['is_active', 'is_featured', 'is_sample'] as const) {
    const wanted = filter[column];
    if (wanted !== undefined) rows = rows.where(column, '=', flag(wanted));
  }
  for (const [column, value] of Object.entries(toHalalColumns(filter)))
    rows = rows.where(sql.ref(column), '=', value);
  if (showsInactive)
    requireThat(
      sql`(price is null and id not in (select product_id from variants))`,
      filter.is_unpriced,
    );
  if (filter.related_to) {
    const itsCategory = visible.select('category_id').where('id', '=', filter.related_to);
    rows = rows.where('id', '!=', filter.related_to).where('category_id', 'in', itsCategory);
  }
  if (filter.is_low_on_stock !== undefined)
    requireThat(isLowOnStock((await readSettings(db)).low_stock_at), filter.is_low_on_stock);
  return { rows };
}
