import type { Product } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { listOf } from '../../db/listing.ts';
import type { Query } from '../../http/handlers.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Listing } from '../../lib/listing.ts';
import { found } from '../../lib/refusals.ts';
import { presentProduct, type View, type WholeProduct } from './present.ts';
import { matchingProducts } from './product-filter.ts';

/** Those of the products that exist, active or not, with their pictures and variants. */
export async function loadProducts(db: Queryable, ids: number[]): Promise<WholeProduct[]> {
  if (ids.length === 0) return [];
  const products = await db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .selectAll('products')
    .select('categories.name as category_name')
    .where('products.id', 'in', ids)
    .execute();
  const images = await db
    .selectFrom('product_images')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('position')
    .orderBy('id')
    .execute();
  const variants = await db
    .selectFrom('variants')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('id')
    .execute();

  const imagesOf = groupBy(images, (image) => image.product_id);
  const variantsOf = groupBy(variants, (variant) => variant.product_id);
  return products.map((product) => ({
    ...product,
    images: imagesOf.get(product.id) ?? [],
    variants: variantsOf.get(product.id) ?? [],
  }));
}

async function loadVisible(db: Queryable, ids: number[], view: View): Promise<Product[]> {
  return (await loadProducts(db, ids))
    .filter((product) => view.showsInactive || product.is_active)
    .map((product) => presentProduct(product, view));
}

export async function getProduct(db: Queryable, id: number, view: View): Promise<Product> {
  return found((await loadVisible(db, [id], view))[0], 'product');
}

// Price is not among them: an order by price would give hidden prices away.
const SORT_COLUMNS = {
  id: 'id',
  name: 'sort_name',
  slug: 'slug',
  category: 'category_id',
  stock_quantity: 'stock',
  is_active: 'is_active',
  is_featured: 'is_featured',
} as const;

export async function listProducts(
  db: Queryable,
  query: Query<'listProducts'>,
  view: View,
): Promise<Listing<Product>> {
  const { range, filter = {}, sort: [field, direction] = ['id', 'ASC'] } = query;
  let { rows } = await matchingProducts(db, filter, view.showsInactive);
  if (query.category) rows = rows.where('category_id', '=', query.category);
  if (query.per_category) {
    const ranked = rows.select((eb) => [
      'id',
      eb.fn
        .agg<number>('row_number')
        .over((each) => each.partitionBy('category_id').orderBy('id'))
        .as('place'),
    ]);
    const firsts = db
      .selectFrom(ranked.as('ranked'))
      .select('id')
      .where('place', '<=', query.per_category);
    rows = db.selectFrom('products').where('id', 'in', firsts);
  }
  const load = (ids: number[]): Promise<Product[]> => loadVisible(db, ids, view);
  return listOf({
    rows,
    sortBy: SORT_COLUMNS[field],
    direction,
    isSearch: Boolean(filter.q),
    range,
    load,
  });
}
