import { pluralize } from '@asswad/domain';
import type { Workplace } from '../../../adapters/worker.ts';
import { withLock } from '../../../db/locks.ts';
import { withPriceRecord } from '../../catalog/price-record.ts';
import { productNamer } from '../../catalog/slugs.ts';
import { findMovedSince } from '../../inventory/movements.ts';
import { trackCounts } from '../counted-files.ts';
import { takePicturesBack } from '../pictures/queue.ts';
import { loadNamedCategories } from '../planning/categories.ts';
import { trackLayout } from '../remembered-layouts.ts';
import { changeImport, requireImport, type ImportRecord } from '../store.ts';
import { applyPlan } from './apply-plan.ts';
import { undoPlan } from './undo-plan.ts';
import type { Run } from './batches.ts';

const MAX_NOTICES = 100;

/** The worker's job that applies or undoes an import. Gives the pictures whose files can go. */
export function runImport({ db, report }: Workplace, started: ImportRecord): Promise<string[]> {
  // Shoppers read on. Orders wait for the lock, so no stock moves between reading and writing it.
  return withLock(db, 'catalog', async (trx) => {
    const record = await requireImport(trx, started.id);
    if (record.status !== 'running' || record.runs !== started.runs) return [];
    report(0);
    const { username, file_name, is_undoing } = started;
    const run: Run = {
      trx,
      record,
      cause: { reason: 'import', username, note: is_undoing ? `Undo of ${file_name}` : file_name },
      event: is_undoing ? 'the import' : 'the preview',
      moved: await findMovedSince(trx, record.moment.lastMovement),
      namer: await productNamer(trx),
      categories: await loadNamedCategories(trx),
      notices: [],
      report,
    };
    const pictures = is_undoing ? await takePicturesBack(trx, record.id) : [];
    const text = `${is_undoing ? 'Undoing the import' : 'Import'} of ${file_name}`;
    const work = is_undoing ? undoPlan : applyPlan;
    const change = await withPriceRecord(trx, { username, text }, undefined, () => work(run));

    await trackLayout(trx, record);
    await trackCounts(trx, record);
    const { notices } = run;
    if (notices.length > MAX_NOTICES)
      notices.push(`And ${pluralize(notices.splice(MAX_NOTICES).length, 'more notice')}.`);
    // What the run had to say takes the place of the doubts about the file.
    await changeImport(trx, record, { ...change, summary: { ...record.summary, notices } });
    return pictures;
  });
}
