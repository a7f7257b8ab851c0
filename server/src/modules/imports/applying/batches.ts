// Reads the catalogue's rows a batch at a time, while holding the catalogue's lock.
import type { Trx } from '../../../db/database.ts';
import { idIn } from '../../../db/listing.ts';
import type { Row } from '../../../db/tables.ts';
import { groupBy, listIds } from '../../../lib/collections.ts';
import type { Namer } from '../../catalog/slugs.ts';
import { touchProducts } from '../../catalog/touch-products.ts';
import { type CountCause } from '../../inventory/count-stock.ts';
import type { Moved } from '../../inventory/movements.ts';
import type { NamedCategory } from '../planning/categories.ts';
import { showsAnything, type Done, type ProductPlan } from '../planning/plan.ts';
import { dropParts, readLists, toPart, type ImportRecord } from '../store.ts';

export type Records = Map<number | null, { product: Row<'products'>; variants: Row<'variants'>[] }>;

/** One applying or undoing. */
export interface Run {
  trx: Trx;
  record: ImportRecord;
  cause: CountCause;
  /** What its plans date from, and how stock has moved since. */
  event: 'the preview' | 'the import';
  moved: Moved;
  namer: Namer;
  categories: NamedCategory[];
  notices: string[];
  report: (share: number) => void;
}

type Work<Plan> = (plans: Plan[], records: Records, position: number) => Promise<Done[]>;

/** Gives `work` each stored batch of plans, with their products as they are now. */
export async function forEachBatch<Plan extends ProductPlan>(
  run: Run,
  work: Work<Plan>,
): Promise<void> {
  const { trx, record } = run;
  const first = toPart(record.id, record.is_undoing ? 'done' : 'plan');
  let [position, count] = [0, 0];
  for await (const plans of readLists<Plan>(trx, first)) {
    const ids = [0, ...listIds(plans)];
    const products = await trx.selectFrom('products').selectAll().where(idIn(ids)).execute();
    const held = trx.selectFrom('variants').selectAll().where('product_id', 'in', ids);
    const variants = groupBy(await held.execute(), (each) => each.product_id);
    const records: Records = new Map();
    for (const product of products)
      records.set(product.id, { product, variants: variants.get(product.id) ?? [] });
    const done = await work(plans, records, position++);
    await touchProducts(trx, listIds(done.filter(showsAnything)));
    run.report((count += plans.length) / record.summary.products);
  }
  await dropParts(trx, first);
}
