// The products that orders are priced from. Their stock is not kept up: an order takes that by conditional update.
import type { Database, Queryable, Trx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { WholeProduct } from './catalog-json.ts';
import { loadProducts } from './product-queries.ts';

export type LoadTerms = (
  trx: Trx,
  version: number,
  ids: number[],
  day: string | undefined,
) => Promise<WholeProduct[]>;

const MAX_PRODUCTS = 5000;
/** Loading a product's neighbours with it costs little more, and spares a rush most of its loads. */
const READ_AHEAD = 20;
const MAX_ID = 2 ** 31 - 1;

const selectVersion = prepared((db) =>
  db.selectFrom('versions').select('version').where('name', '=', 'catalog'),
);

export const readCatalogVersion = async (db: Queryable): Promise<number> =>
  (await selectVersion(db))[0]?.version ?? 0;

/** As `loadProducts`. Every change of the catalogue raises its version, which each order compares. */
export function createTermsCache({ read }: Database): LoadTerms {
  let latest = { key: '', products: new Map<number, WholeProduct>() };
  let holdsAll = true;

  return async (trx, version, ids, day) => {
    const key = `${version} ${day ?? ''}`;
    // Only what is committed is kept, and this transaction may have changed the catalogue itself.
    if (key !== latest.key && version !== (await readCatalogVersion(read)))
      return loadProducts(trx, ids, day);
    holdsAll &&= latest.products.size <= MAX_PRODUCTS;
    if (key !== latest.key || latest.products.size > MAX_PRODUCTS)
      latest = { key, products: new Map() };
    const { products } = latest;
    const isMissing = (id: number): boolean => !products.has(id);
    const isSmall = holdsAll && ids.length <= 10 && Math.max(...ids) < MAX_ID - READ_AHEAD;
    const length = isSmall ? READ_AHEAD : 1;
    const near = ids
      .filter(isMissing)
      .flatMap((id) => Array.from({ length }, (_, at) => id - (id % length) + at));
    const missing = [...new Set(near)].filter(isMissing);
    for (const product of await loadProducts(trx, missing, day)) products.set(product.id, product);
    return ids.flatMap((id) => products.get(id) ?? []);
  };
}
