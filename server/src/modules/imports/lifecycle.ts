// From a preview to applied, undone and forgotten.
import { discardPictures } from '../catalog/picture-files.ts';
import type { Context } from '../context.ts';
import { applyPlan } from './applying/apply-plan.ts';
import { startRun } from './applying/runs.ts';
import { refuseIfOvertaken } from './applying/undo-order.ts';
import { undoPlan } from './applying/undo-plan.ts';
import { IMPORT_LIFETIME, PREVIEW_LIFETIME } from './limits.ts';
import { correctPreview, differsFrom } from './previews.ts';
import type { Choices } from './reading/layout.ts';
import { requireImport, wrongState } from './store.ts';

/** Starts it, unless it is running or done. One that failed is tried again. */
export async function applyImport(context: Context, id: number, choices: Choices): Promise<void> {
  const record = await requireImport(context.db.read, id);
  if (record.status === 'undone')
    throw wrongState('This import was undone. To apply it again, choose the file again.');
  if (differsFrom(record, choices)) await correctPreview(context, id, choices, 'last seen');
  await startRun(context, id, { from: ['preview', 'failed'], isUndo: false, work: applyPlan });
}

export async function undoImport(context: Context, id: number): Promise<void> {
  const record = await requireImport(context.db.read, id);
  if (record.status === 'done') await refuseIfOvertaken(context.db.read, record);
  const isStarted =
    record.has_changes === 1 &&
    (await startRun(context, id, {
      from: ['done'],
      isUndo: true,
      async work(trx, running, report): Promise<() => Promise<void>> {
        // Another may have been applied while this waited for its turn.
        await refuseIfOvertaken(trx, running);
        const pictures = await undoPlan(trx, running, report);
        return (): Promise<void> => discardPictures(context, pictures);
      },
    }));
  if (!isStarted)
    throw wrongState('Only an import that is done, and that changed something, can be undone.');
}

export async function forgetOldImports({
  db,
  clock,
}: Pick<Context, 'db' | 'clock'>): Promise<void> {
  const lifetimes = [
    [['preview', 'failed'], PREVIEW_LIFETIME],
    [['done', 'undone'], IMPORT_LIFETIME],
  ] as const;
  for (const [statuses, lifetime] of lifetimes) {
    await db.write
      .deleteFrom('imports')
      .where('status', 'in', statuses)
      .where('touched_at', '<=', clock() - lifetime)
      .execute();
  }
}
