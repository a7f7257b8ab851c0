import type { Product } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { groupBy } from '../../lib/collections.ts';
import { found } from '../../lib/http-errors.ts';
import { toProductJson, type View, type WholeProduct } from './catalog-json.ts';
import { loadOptionGroups, parseGroupIds } from './option-queries.ts';
import { loadProductOffers } from './special-offers.ts';
import { inShownOrder } from './variant-order.ts';

const selectProducts = prepared((db, ...ids: number[]) =>
  db
    .selectFrom('products')
    .innerJoin('categories', 'categories.id', 'products.category_id')
    .leftJoin('categories as parents', 'parents.id', 'categories.parent_id')
    .selectAll('products')
    .select([
      'categories.name as category_name',
      'categories.slug as category_slug',
      'categories.translations as category_translations',
      'parents.name as parent_category_name',
    ])
    .where('products.id', 'in', ids),
);
const selectImages = prepared((db, ...ids: number[]) =>
  db
    .selectFrom('product_images')
    .selectAll()
    .where('product_id', 'in', ids)
    .orderBy('position')
    .orderBy('id'),
);
const selectVariants = prepared((db, ...ids: number[]) =>
  db.selectFrom('variants').selectAll().where('product_id', 'in', ids).orderBy('id'),
);

/** Those of the products that exist, active or not, with their pictures, variants, option groups, and the specials of `day`. */
export async function loadProducts(
  db: Queryable,
  ids: number[],
  day?: string,
): Promise<WholeProduct[]> {
  if (ids.length === 0) return [];
  const products = await selectProducts(db, ...ids);
  const [images, variants, offers] = await Promise.all([
    selectImages(db, ...ids),
    selectVariants(db, ...ids),
    day ? loadProductOffers(db, day, ids) : [],
  ]);
  const groups = await loadOptionGroups(db, [
    ...new Set(products.flatMap(({ option_groups }) => parseGroupIds(option_groups))),
  ]);
  const imagesByProduct = groupBy(images, (image) => image.product_id);
  const variantsByProduct = groupBy(variants, (variant) => variant.product_id);
  return products.map((product) => ({
    groups: groups.filter(({ id }) => parseGroupIds(product.option_groups).includes(id)),
    offers: offers.filter(({ product_id }) => product_id === product.id),
    images: imagesByProduct.get(product.id) ?? [],
    variants: inShownOrder(variantsByProduct.get(product.id) ?? []),
    // Last, where a spread is several times as fast.
    ...product,
  }));
}

export async function loadVisible(db: Queryable, ids: number[], view: View): Promise<Product[]> {
  return (await loadProducts(db, ids, view.day))
    .filter((product) => view.showsInactive || product.is_active)
    .map((product) => toProductJson(product, view));
}

export async function getProduct(db: Queryable, id: number, view: View): Promise<Product> {
  return found((await loadVisible(db, [id], view))[0], 'product');
}
