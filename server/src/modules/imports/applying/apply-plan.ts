import { MAX_VARIANTS } from '@asswad/domain';
import { readJsonState, writeState } from '../../../db/server-state.ts';
import { flag } from '../../../db/tables.ts';
import { byId, groupBy } from '../../../lib/collections.ts';
import { insertCategory } from '../../catalog/manage-categories.ts';
import { queuePictures } from '../pictures/queue.ts';
import { readCheckpoint } from '../planning/catalogue.ts';
import { findOrPlanCategory, indexCategories } from '../planning/categories.ts';
import { nameKey, skuKey, variantKey } from '../planning/keys.ts';
import {
  NEW_PRODUCT,
  NEW_VARIANT,
  showsAnything,
  type Done,
  type ProductPlan,
} from '../planning/plan.ts';
import { dropParts, toPart, writePart, type ImportRecord } from '../store.ts';
import { editProducts } from './edit-products.ts';
import { forEachBatch, type Records, type Run } from './batches.ts';
import { insertCounted } from '../../inventory/count-stock.ts';

const APPLIED = 'imports applied';

/** Tells a new product that has been added since the preview, by hand or by another import. */
async function findAdded({ trx, record }: Run): Promise<(plan: ProductPlan) => boolean> {
  const all = trx.selectFrom('products').select(['name', 'sku']);
  const newer = await all.where('id', '>', record.moment.lastProduct).execute();
  const skus = new Set(newer.map(({ sku }) => skuKey(sku)));
  const byName = groupBy(newer, ({ name }) => nameKey(name));
  return ({ id, name, set: { sku } }) => {
    if (id !== null || newer.length === 0) return false;
    const namesakes = byName.get(nameKey(name)) ?? [];
    return sku
      ? skus.has(skuKey(sku)) || namesakes.some((each) => !each.sku)
      : namesakes.length > 0;
  };
}

async function addVariants(run: Run, done: Done[], records: Records): Promise<void> {
  const added = done.flatMap((plan) => {
    const siblings = records.get(plan.id)?.variants.map(({ name }) => variantKey(name)) ?? [];
    let room = MAX_VARIANTS - siblings.length;
    plan.variants = plan.variants.filter(({ id, set: { name = '' } }) => {
      if (id !== null || (!siblings.includes(variantKey(name)) && (room -= 1) >= 0)) return true;
      run.notices.push(
        `${plan.name} (${name}): not added, as variants were added since the preview.`,
      );
      return false;
    });
    return plan.variants.filter(({ id }) => id === null).map((edit) => ({ plan, edit }));
  });
  const rows = added.map(({ plan, edit }) =>
    Object.assign({ product_id: plan.id ?? 0 }, NEW_VARIANT, edit.set),
  );
  const ids = await insertCounted(run.trx, 'variants', rows, run.cause);
  for (const [at, { plan, edit }] of added.entries())
    plan.newVariants.push((edit.id = ids[at] ?? 0));
}

export async function applyPlan(run: Run): Promise<Partial<ImportRecord>> {
  const { trx, record, notices } = run;
  const isAdded = await findAdded(run);
  const [categories, categoryIds] = [indexCategories(run.categories), byId(run.categories)];
  const newCategories: number[] = [];
  const blank = { updated_at: trx.database.clock(), ...NEW_PRODUCT };
  let hasChanges = false;

  async function ensureCategory(name: string, parent: string | null): Promise<number> {
    const category = findOrPlanCategory(categories, name, parent);
    if (category.id !== 0) return category.id;
    const parent_id = parent === null ? null : await ensureCategory(parent, null);
    const row = { name, parent_id, title: '', picture: null, is_sample: 0 } as const;
    newCategories.push((category.id = await insertCategory(trx, row)));
    return category.id;
  }

  await forEachBatch(run, async (all, records, position) => {
    for (const { name } of all.filter(isAdded))
      notices.push(`${name}: added since the preview, so not added again.`);
    const plans = all.filter((plan) => !isAdded(plan));
    for (const { category, parentCategory = null, set } of plans)
      if (category !== undefined && !categoryIds.has(set.category_id ?? 0))
        set.category_id = await ensureCategory(category, parentCategory);

    const [old, fresh] = [plans.filter(({ id }) => id), plans.filter(({ id }) => !id)];
    const edited = await editProducts(run, old, records);
    const rows = fresh.map(({ name, set }) => Object.assign(run.namer(name), blank, set));
    const ids = await insertCounted(trx, 'products', rows, run.cause);
    const done: Done[] = [
      ...edited.map((plan) => Object.assign(plan, { isNew: false, newVariants: [] })),
      ...fresh.map((plan, at) =>
        Object.assign(plan, { id: ids[at], isNew: true, newVariants: [] }),
      ),
    ];
    await addVariants(run, done, records);
    const queued = await queuePictures(trx, record.id, done);
    await writePart(trx, toPart(record.id, 'done', position), done);
    hasChanges ||= queued > 0 || done.some(showsAnything);
    return done;
  });

  await writePart(trx, toPart(record.id, 'categories'), newCategories);
  await dropParts(trx, toPart(record.id, 'details', 1));
  await trx.deleteFrom('import_files').where('import_id', '=', record.id).execute();
  // Ids follow the uploads, which may be applied in any order.
  const turn = (await readJsonState(trx, APPLIED, 0)) + 1;
  await writeState(trx, APPLIED, String(turn));
  const moment = { ...record.moment, ...(await readCheckpoint(trx)), turn };
  return { status: 'done', has_changes: flag(hasChanges), moment };
}
