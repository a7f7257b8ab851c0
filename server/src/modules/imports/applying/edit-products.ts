// Carries edits over to records that may have changed since. Applying and undoing both go through here.
import { insertMany } from '../../../db/insert-many.ts';
import { typedKeys } from '../../../lib/collections.ts';
import { toStockId, setStock } from '../../inventory/count-stock.ts';
import { stockKey } from '../../inventory/movements.ts';
import {
  diffFields,
  FIELD_SPECS,
  isWrite,
  type Edit,
  type ProductPlan,
  type VariantFields,
} from '../planning/plan.ts';
import { addWithinLimits, describeTrade } from '../planning/stock.ts';
import { type Records, type Run } from './batches.ts';

type Stored = { id: number; product_id?: number; stock: number | null };

/** Changes the record in place, but for what was edited or sold since. Gives what it really changed. */
function revise<Fields extends Pick<Stored, 'stock'>>(
  record: Fields & Stored,
  edit: Edit<Fields>,
  name: string,
  { moved, event, notices }: Run,
): Edit<Fields> {
  const [now, wanted, expected]: [Fields, Partial<Fields>, Partial<Fields>] = [
    record,
    { ...edit.set },
    { ...edit.was },
  ];
  if (
    typeof expected.stock === 'number' &&
    typeof wanted.stock === 'number' &&
    now.stock !== null
  ) {
    const traded = now.stock - expected.stock;
    // A count that was taken since is newer than this one.
    if (traded !== 0 && !moved.get(stockKey(toStockId(record)))?.counted) {
      const stock = addWithinLimits(wanted.stock, traded);
      Object.assign(wanted, { stock });
      expected.stock = now.stock;
      notices.push(`${name}: ${describeTrade(traded)} since ${event}, so its stock is ${stock}.`);
    }
  }

  const kept = typedKeys(wanted).filter(
    (field) => ![wanted[field], expected[field]].includes(now[field]),
  );
  // A former price belongs to its sale price, and goes with it.
  const isTied = (field: string): boolean =>
    field === 'original_price' && kept.some((each) => each === 'price');
  const labels = kept.flatMap((field) => (isTied(field) ? [] : (FIELD_SPECS[field]?.label ?? [])));
  if (labels.length > 0)
    notices.push(`${name}: kept what was edited since ${event} (${labels.join(', ')}).`);
  for (const field of typedKeys(wanted))
    if (kept.includes(field) || isTied(field)) wanted[field] = undefined;
  const made = diffFields(record.id, now, wanted);
  Object.assign(record, made.set);
  return made;
}

/** Writes whole rows in one statement, and their stock through the ledger. */
async function writeBack(
  { trx, cause }: Run,
  table: 'products' | 'variants',
  rows: Stored[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {}).filter((name) => name !== 'id' && name !== 'stock');
  const changes = columns.map((name) => `"${name}" = excluded."${name}"`).join();
  await insertMany(trx, table, rows as never[], `on conflict (id) do update set ${changes}`);
  await setStock(
    trx,
    rows.map((row) => Object.assign(toStockId(row), { stock: row.stock })),
    cause,
  );
}

/** Gives the plans as they were carried out. New variants are passed on as they are. */
export async function editProducts(
  run: Run,
  plans: ProductPlan[],
  records: Records,
): Promise<ProductPlan[]> {
  const changed = { products: [] as Stored[], variants: [] as Stored[] };
  const pass = (notice: string): [] => (run.notices.push(notice), []);

  const made = plans.flatMap((plan) => {
    const { product: before, variants = [] } = records.get(plan.id) ?? {};
    if (!before) return pass(`${plan.name}: deleted since ${run.event}.`);
    const product = { ...before };
    const edit = revise(product, plan, plan.name, run);
    if (edit.set.name !== undefined) Object.assign(product, run.namer(product.name, before));
    if (isWrite(edit)) changed.products.push(product);

    const edits = plan.variants.flatMap((wanted): Edit<VariantFields>[] => {
      if (wanted.id === null && (!plan.hasStandIn || product.price === null)) return [wanted];
      if (wanted.id === null)
        return pass(
          `${plan.name}: its price was edited since ${run.event}, so it does not get the variant “${wanted.set.name ?? ''}”.`,
        );
      const variant = variants.find(({ id }) => id === wanted.id);
      if (!variant) return pass(`A variant of ${plan.name}: deleted since ${run.event}.`);
      const done = revise<VariantFields>(variant, wanted, `${plan.name} (${variant.name})`, run);
      if (isWrite(done)) changed.variants.push({ ...variant });
      return [done].filter(isWrite);
    });
    return [{ ...plan, ...edit, variants: edits }];
  });
  for (const table of typedKeys(changed)) await writeBack(run, table, changed[table]);
  return made;
}
