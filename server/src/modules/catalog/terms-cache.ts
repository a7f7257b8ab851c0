// The products that orders are priced from. Their stock is not kept up: an order takes that by conditional update.
import type { Database, Queryable, Trx } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { WholeProduct } from './catalog-json.ts';
import { loadProducts } from './product-queries.ts';

export type LoadTerms = (
  trx: Trx,
  ids: number[],
  day: string | undefined,
) => Promise<WholeProduct[]>;

const MAX_PRODUCTS = 5000;

const readVersion = prepared((db) =>
  db.selectFrom('versions').select('version').where('name', '=', 'catalog'),
);

/** As `loadProducts`. Every change of the catalogue raises its version, which each order compares. */
export function createTermsCache({ read }: Database): LoadTerms {
  const toKey = async (db: Queryable, day = ''): Promise<string> =>
    `${(await readVersion(db))[0]?.version ?? 0} ${day}`;
  let latest = { key: '', products: new Map<number, WholeProduct>() };

  return async (trx, ids, day) => {
    const key = await toKey(trx, day);
    // Only what is committed is kept, and this transaction may have changed the catalogue itself.
    if (key !== latest.key && key !== (await toKey(read, day))) return loadProducts(trx, ids, day);
    if (key !== latest.key || latest.products.size > MAX_PRODUCTS)
      latest = { key, products: new Map() };
    const { products } = latest;
    const missing = ids.filter((id) => !products.has(id));
    for (const product of await loadProducts(trx, missing, day)) products.set(product.id, product);
    return ids.flatMap((id) => products.get(id) ?? []);
  };
}
