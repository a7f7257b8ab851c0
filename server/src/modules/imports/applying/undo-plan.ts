import { sql } from 'kysely';
import type { Queryable } from '../../../db/database.ts';
import { idIn } from '../../../db/listing.ts';
import type { Row } from '../../../db/tables.ts';
import { listIds, typedKeys } from '../../../lib/collections.ts';
import { setStock } from '../../inventory/count-stock.ts';
import {
  FIELD_SPECS,
  isVisible,
  NEW_PRODUCT,
  NEW_VARIANT,
  type Done,
  type Edit,
  type ProductFields,
  type ProductPlan,
  type VariantFields,
} from '../planning/plan.ts';
import {
  dropParts,
  findImports,
  readLists,
  toPart,
  wrongState,
  type ImportRecord,
} from '../store.ts';
import { editProducts } from './edit-products.ts';
import { forEachBatch, type Records, type Run } from './batches.ts';

type Ids = Set<number | null>;
/** What has been ordered since, counted or not, and the products with pictures besides the import's. */
type InUse = Record<'products' | 'variants' | 'pictured', Ids>;

function reversed<Fields>({ id, was, set }: Edit<Fields>): Edit<Fields> {
  return { id, was: set, set: was };
}

function isAsMade<Fields extends object>(record: Fields, made: Fields, wasSold: boolean): boolean {
  const counts = typedKeys(made).filter((field) => FIELD_SPECS[field]?.label);
  return counts.every((field) => record[field] === made[field] || (wasSold && field === 'stock'));
}

async function undoBatch(run: Run, done: Done[], records: Records, inUse: InUse): Promise<void> {
  const { trx, notices, cause } = run;
  const gone = { products: [] as Row<'products'>[], variants: [] as Row<'variants'>[] };
  const edits: ProductPlan[] = [];

  for (const plan of done) {
    const { product, variants = [] } = records.get(plan.id) ?? {};
    if (!product) continue;
    const added = variants.filter(({ id }) => plan.newVariants.includes(id));
    const untouched = added.filter((variant) => {
      const { set } = plan.variants.find(({ id }) => id === variant.id) ?? {};
      return isAsMade<VariantFields>(
        variant,
        { ...NEW_VARIANT, ...set },
        inUse.variants.has(variant.id),
      );
    });

    if (plan.isNew) {
      const wasSold = inUse.products.has(product.id);
      const isSame = isAsMade<ProductFields>(product, { ...NEW_PRODUCT, ...plan.set }, wasSold);
      if (!isSame || untouched.length < variants.length || inUse.pictured.has(product.id))
        notices.push(`${product.name}: edited since the import, so it stays.`);
      else if (!wasSold) gone.products.push(product);
      else {
        // Deleted, it would come back with all its stock at the next import.
        notices.push(`${product.name}: ordered since the import, so it stays, but off sale.`);
        edits.push({ ...plan, was: { is_active: 1 }, set: { is_active: 0 }, variants: [] });
      }
      continue;
    }

    const going = untouched.filter(({ id, stock }) => !inUse.variants.has(id) || stock === null);
    gone.variants.push(...going);
    for (const { name } of added.filter((each) => !going.includes(each)))
      notices.push(`${product.name} (${name}): edited or ordered since the import, so it stays.`);

    const changed = plan.variants.filter(({ id }) => !plan.newVariants.includes(id ?? 0));
    const back = { ...plan, ...reversed(plan), variants: changed.map(reversed) };
    if (back.set.category_id && !run.categories.some(({ id }) => id === back.set.category_id)) {
      notices.push(`${product.name}: its earlier category has been deleted.`);
      delete back.set.category_id;
    }
    // Made a sample again, it would take later edits with it when the sample shop is removed.
    const isEdited = typedKeys(plan.set).some((field) => product[field] !== plan.set[field]);
    if (isEdited || going.length < added.length) delete back.set.is_sample;
    edits.push(back);
  }

  await editProducts(run, edits, records);
  for (const { id: variant_id, product_id, name, stock } of gone.variants)
    if (stock)
      await setStock(trx, [{ product_id, variant_id, stock: null }], { ...cause, note: name });
  for (const table of ['variants', 'products'] as const)
    await trx
      .deleteFrom(table)
      .where(idIn(listIds(gone[table])))
      .execute();
}

const turnOf = ({ moment }: ImportRecord): number => moment.turn ?? 0;

async function changedBy(db: Queryable, id: number): Promise<Map<number | null, string>> {
  const names = new Map<number | null, string>();
  for await (const done of readLists<Done>(db, toPart(id, 'done')))
    for (const plan of done)
      if ([plan, ...plan.variants].some(isVisible)) names.set(plan.id, plan.name);
  return names;
}

/** Imports that changed the same product are undone from the last to the first. */
export async function requireLatestImport(db: Queryable, record: ImportRecord): Promise<void> {
  const applied = await findImports(db, sql`status in ('done', 'running') and has_changes = 1`);
  const later = applied.filter((each) => turnOf(each) > turnOf(record));
  const own = later[0] && (await changedBy(db, record.id));
  for (const { id, file_name } of later.sort((a, b) => turnOf(b) - turnOf(a))) {
    const [, name] = [...(await changedBy(db, id))].find(([product]) => own?.has(product)) ?? [];
    const cause = `A later import, “${file_name}” (number ${id}), also changed`;
    if (name !== undefined) throw wrongState(`${cause} ${name}. Undo that one first.`);
  }
}

async function findInUse({ trx, record }: Run): Promise<InUse> {
  const pictured = await trx.selectFrom('product_images').select('product_id').distinct().execute();
  const lines = await trx
    .selectFrom('order_items')
    .select(['product_id', 'variant_id'])
    .where('id', '>', record.moment.lastOrderLine)
    // Deleted, these would take a special's or an occasion's item with them.
    .union(trx.selectFrom('special_items').select(['product_id', 'variant_id']))
    .union(trx.selectFrom('occasion_items').select(['product_id', 'variant_id']))
    .execute();
  return {
    products: new Set(lines.map(({ product_id }) => product_id)),
    variants: new Set(lines.map(({ variant_id }) => variant_id)),
    pictured: new Set(pictured.map(({ product_id }) => product_id)),
  };
}

export async function undoPlan(run: Run): Promise<Partial<ImportRecord>> {
  const { trx, record } = run;
  // Another may have been applied while this waited for the lock.
  await requireLatestImport(trx, record);
  const inUse = await findInUse(run);
  await forEachBatch<Done>(run, (done, records) =>
    undoBatch(run, done, records, inUse).then(() => done),
  );

  // Its categories go, each before its parent, unless they have since been given a use.
  for await (const made of readLists<number>(trx, toPart(record.id, 'categories')))
    for (const id of made.reverse())
      await sql`delete from categories where id = ${id} and title = '' and picture is null
        and not exists (select 1 from categories where parent_id = ${id})
        and not exists (select 1 from products where category_id = ${id})`.execute(trx);
  await dropParts(trx, toPart(record.id, 'categories'));
  return { status: 'undone' };
}
