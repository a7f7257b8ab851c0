// Applying and undoing are each one transaction of the worker, which no request waits for. The status
// is a row. Only the percentage is in memory, since SQLite shows nobody what an open transaction has written.
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import { runOnDatabase } from '../../adapters/worker.ts';
import { afterTransaction, type Commit, type Queryable, type Trx } from '../../db/database.ts';
import { withLock } from '../../db/locks.ts';
import { flag } from '../../db/tables.ts';
import { SECOND } from '../../lib/clock.ts';
import { HttpError } from '../../lib/http-errors.ts';
import { discardPictures } from '../catalog/picture-files.ts';
import type { Context } from '../context.ts';
import type { runImport } from './applying/run-import.ts';
import { requireLatestImport } from './applying/undo-plan.ts';
import { correctPreview, differsFrom } from './jobs.ts';
import { RUN_TIMEOUT_MS } from './limits.ts';
import { getImport } from './queries.ts';
import type { Choices } from './reading/layout.ts';
import {
  changeImport,
  findImports,
  requireImport,
  wrongState,
  type ImportRecord,
} from './store.ts';

type Import = Schemas['Import'];
export type Start = { id: number; username: string };

/** Time for a run in another process to get from its status to the catalogue's lock. */
const GRACE = 5 * SECOND;

export const runsEnded = ({ importRuns }: Context): Promise<unknown> =>
  Promise.all([...importRuns.values()].map(({ ended }) => ended));

/** An undo that fails leaves the import done. */
function fail(
  db: Queryable,
  record: ImportRecord,
  cause: string,
  refusal?: string,
): Promise<boolean> {
  const error =
    refusal ??
    `${record.is_undoing ? 'Undoing' : 'The import'} ${cause}, and changed nothing. Try again.`;
  return changeImport(db, record, { status: record.is_undoing ? 'done' : 'failed', error });
}

/** Of several that ask at once, in any process, one starts it and is told true. */
async function startRun(
  trx: Trx,
  context: Context,
  before: ImportRecord,
  username: string,
): Promise<boolean> {
  const { db, log, importRuns } = context;
  const is_undoing = flag(before.status === 'done');
  const started = { runs: before.runs + 1, is_undoing, error: null, touched_at: db.clock() };
  const record: ImportRecord = { ...before, ...started, status: 'running' };
  if (!(await changeImport(trx, before, { ...started, status: 'running' }))) return false;

  const run = { percent: 0, ended: Promise.resolve() };

  async function perform(): Promise<void> {
    // Until it has the lock, this tells other processes that it is alive.
    const touch = (): unknown =>
      changeImport(db.write, record, { touched_at: db.clock() }).catch(() => false);
    const touching = setInterval(touch, SECOND);
    const onProgress = (share: number): void => {
      clearInterval(touching);
      run.percent = Math.floor(share * 99);
    };
    try {
      const options = { onProgress, timeoutMs: RUN_TIMEOUT_MS };
      const unused = await runOnDatabase<typeof runImport>(
        db,
        'runImport',
        { ...record, username },
        options,
      );
      await discardPictures(context, unused);
    } catch (error) {
      const refusal =
        error instanceof HttpError && error.status === 409 ? error.message : undefined;
      if (!refusal) log.error({ err: error }, 'an import failed');
      // If this fails as well, `failInterruptedRuns` will see to it.
      await fail(db.write, record, 'met a fault in the server', refusal).catch(() => undefined);
    }
    clearInterval(touching);
    if (importRuns.get(record.id) === run) importRuns.delete(record.id);
  }
  // If `trx` is rolled back, the run finds that it was never started, and does nothing.
  afterTransaction(trx, () => importRuns.set(record.id, Object.assign(run, { ended: perform() })));
  return true;
}

/** Starts it, unless it is running or done. One that failed is tried again. */
export async function applyImport(
  context: Context,
  { id, username, choices }: Start & { choices: Choices },
  commit: Commit<Import>,
): Promise<Import> {
  const seen = await requireImport(context.db.read, id);
  if (seen.status === 'undone')
    throw wrongState('This import was undone. To apply it again, choose the file again.');
  if (differsFrom(seen, choices))
    await correctPreview(context, id, choices, true).catch(async (error: unknown) => {
      // Its twin may have started it with the same choices.
      if (differsFrom(await requireImport(context.db.read, id), choices)) throw error;
    });
  return commit(async (trx) => {
    const record = await requireImport(trx, id);
    if (['preview', 'failed'].includes(record.status))
      await startRun(trx, context, record, username);
    return getImport(context, id, trx);
  });
}

export async function undoImport(trx: Trx, context: Context, start: Start): Promise<Import> {
  const record = await requireImport(trx, start.id);
  const canUndo = record.status === 'done' && record.has_changes === 1;
  if (canUndo) await requireLatestImport(trx, record);
  if (!canUndo || !(await startRun(trx, context, record, start.username)))
    throw wrongState('Only an import that is done, and that changed something, can be undone.');
  return getImport(context, start.id, trx);
}

/** A live run holds the catalogue's lock, so one that is still running while we hold it has died. */
export async function failInterruptedRuns({ db, clock, importRuns }: Context): Promise<void> {
  const isOverdue = sql<boolean>`status = 'running' and touched_at not between ${clock() - GRACE} and ${clock() + GRACE}`;
  for (const record of await findImports(db.read, isOverdue))
    if (!importRuns.has(record.id))
      await withLock(db, 'catalog', (trx) =>
        fail(trx, record, 'was cut off when the server stopped'),
      );
}
