// From a file's sheets and the catalogue to a preview. It writes nothing.
import { createHash } from 'node:crypto';
import { pluralize, sum } from '@asswad/domain';
import type { FileContent } from '../../../adapters/spreadsheet/read-sheets.ts';
import type { Queryable } from '../../../db/database.ts';
import { chunk, groupBy } from '../../../lib/collections.ts';
import { truncate } from '../../../lib/text.ts';
import { findMovedSince } from '../../inventory/movements.ts';
import { countInOrders } from '../../inventory/shelves.ts';
import { countedFile } from '../counted-files.ts';
import { isKept, type Draft, type Outcome } from '../formats/draft.ts';
import { readDrafts } from '../formats/read-drafts.ts';
import { describeTaxMarks, listTaxMarks } from '../formats/taxes.ts';
import { doubtsAbout, isNameGuessed } from '../reading/doubts.ts';
import { headingKey } from '../reading/headings.ts';
import { layOut, listUnused, type Choices, type Layout } from '../reading/layout.ts';
import { BATCH_SIZE, type Preview, type Summary } from '../store.ts';
import type { Catalogue } from './catalogue.ts';
import { indexCategories } from './categories.ts';
import { toMark } from './describe.ts';
import { claimBarcodes } from './match-by-code.ts';
import { matchDrafts } from './match.ts';
import { planPictures, planProduct, type Planning } from './plan-product.ts';
import { isWrite, type ProductPlan, type Upload } from './plan.ts';
import { flagSlips } from './slips.ts';
import { narrowDraft } from './stock-and-prices.ts';

export type Lists = Record<'details' | 'marks' | 'rows' | 'plan', (object | string)[]>;

const FIRST_ROWS = 8;
const CELL_LENGTH = 200;

function planAll(
  drafts: Draft[],
  choices: Choices,
  shop: Catalogue,
  planning: Planning,
): ProductPlan[] {
  const matches = matchDrafts(drafts, shop.products, planning.origin);
  claimBarcodes(drafts, matches, shop.products);
  const plans = new Map<number | Draft, ProductPlan>();
  for (const read of drafts.filter(isKept)) {
    const match = matches.found.get(read);
    const draft = choices.only_stock_and_prices ? narrowDraft(read, match) : read;
    const plan = draft && planProduct(draft, match, planning);
    if (!plan) continue;
    if (choices.fetch_pictures !== false && !match?.variant)
      plan.pictures = planPictures(draft, shop, match?.product);
    const earlier = plans.get(plan.id ?? draft);
    if (earlier) earlier.variants.push(...plan.variants);
    else plans.set(plan.id ?? draft, plan);
  }
  return [...plans.values()];
}

function toLists(
  { lines, headings }: Layout,
  outcomes: Outcome[],
  plans: ProductPlan[],
  shop: Catalogue,
): Lists {
  const top = lines.slice(0, FIRST_ROWS);
  const first_rows = top.map(({ cells }) =>
    headings.map((_, at) => truncate(cells[at] ?? '', CELL_LENGTH)),
  );
  const leftOut = outcomes.filter(({ action }) => action === 'skip');
  const skipped = leftOut.map(({ row, notes }) => ({ row, reason: notes.join(' ') }));
  for (const plan of plans) plan.variants = plan.variants.filter(isWrite);
  const work = plans.filter((plan) => isWrite(plan) || plan.variants[0] || plan.pictures[0]);
  return {
    details: [{ first_rows, skipped }, ...chunk(shop.products, BATCH_SIZE)],
    marks: [outcomes.map(toMark).join('')],
    rows: chunk(outcomes, BATCH_SIZE),
    plan: chunk(work, BATCH_SIZE),
  };
}

export async function planFile(
  db: Queryable,
  file: FileContent & Upload,
  choices: Choices,
  shop: Catalogue,
): Promise<[Preview, Lists]> {
  const { recount = false, only_stock_and_prices = false, fetch_pictures = true } = choices;
  const layout = layOut(file.sheets, choices);
  const { format, sheet, header_row, headings, columns, decimal_mark, prices_in_cents } = layout;
  const { drafts, outcomes, source } = readDrafts(layout, shop, choices.taxes);

  const stockAt = columns.indexOf('stock');
  const stockColumn = stockAt < 0 ? undefined : JSON.stringify([sheet, stockAt, decimal_mark]);
  const counted = await countedFile(db, file, recount);
  const digest = createHash('sha256').update(headings.map(headingKey).join()).digest('base64url');
  const planning: Planning = {
    origin: { format, layout: digest.slice(0, 12) },
    categories: indexCategories(shop.categories),
    recount,
    isRepeat: (stockColumn ?? '') in counted.taken,
    moved: await findMovedSince(db, counted.movement, shop.moment.lastMovement),
    inOrders: only_stock_and_prices ? await countInOrders(db) : undefined,
    passedOver: new Set(),
    unpriced: new Set(),
    slips: new Set(),
  };
  const plans = planAll(drafts, choices, shop, planning);

  const notices = flagSlips(planning.slips, drafts, plans, shop.products);
  notices.push(...doubtsAbout(layout, file, choices));
  if (!only_stock_and_prices) notices.push(...describeTaxMarks(source));
  const newer = `In ${pluralize(planning.passedOver.size, 'row')} the shop’s stock is newer than the file’s`;
  if (planning.passedOver.size > 0)
    notices.push(`${newer}, and stays. To replace it, say that the file is a fresh count.`);

  const byAction = groupBy(outcomes, ({ action }) => action);
  const reading = { format, sheet, header_row, columns, decimal_mark, prices_in_cents };
  const summary: Summary = {
    ...reading,
    recount,
    only_stock_and_prices,
    fetch_pictures,
    notices,
    encoding: file.encoding,
    encodings: file.encodings,
    sheets: file.sheets.flatMap(({ name }) => name ?? []),
    headings: headings.map((heading) => truncate(heading, CELL_LENGTH)),
    unused_columns: listUnused(layout),
    tax_marks: listTaxMarks(source),
    slips: planning.slips.size,
    is_name_guessed: isNameGuessed(layout, choices),
    rows: outcomes.length,
    products: plans.length,
    variants: sum(drafts.map(({ offers }) => offers.filter(isKept).length)),
    created: byAction.get('create')?.length ?? 0,
    changed: byAction.get('change')?.length ?? 0,
    unchanged: byAction.get('same')?.length ?? 0,
    unpriced: planning.unpriced.size,
    new_categories: [...planning.categories.values()].filter(({ id }) => id === 0).length,
    pictures: sum(plans.map(({ pictures }) => pictures.length)),
  };
  const moment = {
    ...shop.moment,
    digest: file.digest,
    uploadMovement: file.uploadMovement,
    stockColumn,
  };
  return [{ summary, choices, moment }, toLists(layout, outcomes, plans, shop)];
}
