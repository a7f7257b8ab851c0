// The catalogue as a preview compares a file with it.
import { sql } from 'kysely';
import type { Database, Queryable } from '../../../db/database.ts';
import type { Row } from '../../../db/tables.ts';
import { chunk, groupBy, listIds } from '../../../lib/collections.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { loadProducts } from '../../catalog/product-queries.ts';
import { readSettings, shopToday } from '../../settings/settings.ts';
import type { ShopFacts } from '../formats/entry.ts';
import { loadNamedCategories, type NamedCategory } from './categories.ts';
import type { Moment } from './plan.ts';

export interface Catalogue extends ShopFacts {
  moment: Moment;
  categories: NamedCategory[];
  products: WholeProduct[];
  /** By product, the addresses that earlier imports asked for. */
  fetches: Map<number | null, Pick<Row<'import_pictures'>, 'url' | 'status'>[]>;
}

export async function readCheckpoint(db: Queryable): Promise<Moment> {
  const { rows } = await sql<Moment>`select
    (select coalesce(max(id), 0) from products) as "lastProduct",
    (select coalesce(max(id), 0) from order_items) as "lastOrderLine",
    (select coalesce(max(id), 0) from stock_movements) as "lastMovement"`.execute(db);
  return rows[0] as Moment;
}

/** Every product in the order of its id, a batch at a time. */
export async function* allProducts(db: Queryable): AsyncGenerator<WholeProduct[]> {
  const rows = await db.selectFrom('products').select('id').orderBy('id').execute();
  for (const ids of chunk(listIds(rows), 500))
    yield (await loadProducts(db, ids)).sort((a, b) => a.id - b.id);
}

export async function loadCatalogue(
  db: Database,
  mark: string,
  batches = allProducts(db.read),
): Promise<Catalogue> {
  const moment = await readCheckpoint(db.read);
  const products: WholeProduct[] = [];
  for await (const batch of batches) products.push(...batch);
  const asked = db.read.selectFrom('import_pictures').select(['product_id', 'url', 'status']);
  const fetches = groupBy(await asked.orderBy('id').execute(), (each) => each.product_id);
  const [{ taxes }, today] = [await readSettings(db.read), await shopToday({ db })];
  return {
    moment,
    products,
    fetches,
    mark,
    taxes,
    today,
    categories: await loadNamedCategories(db.read),
  };
}
