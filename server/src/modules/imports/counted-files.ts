// The files whose stock was applied, by digest. They outlast their imports, since an old file that
// comes again must not bring back what was sold.
import type { Queryable, Trx } from '../../db/database.ts';
import { readJsonState, writeState } from '../../db/server-state.ts';
import type { Upload } from './planning/plan.ts';
import type { ImportRecord } from './store.ts';

interface CountedFile {
  /** The last stock movement when it was counted. */
  movement?: number;
  /** The stock columns that are applied and not undone, each with the import that took it. */
  taken: Record<string, number>;
}

const toStateName = ({ digest }: Upload): string => `imported file ${digest}`;

/** A file that is new, or is said to be a fresh count, was counted at its upload. */
export async function countedFile(
  db: Queryable,
  upload: Upload,
  recount = false,
): Promise<CountedFile> {
  const movement = upload.uploadMovement;
  const file = await readJsonState<CountedFile>(db, toStateName(upload), { movement, taken: {} });
  return recount ? { ...file, movement } : file;
}

export async function trackCounts(trx: Trx, record: ImportRecord): Promise<void> {
  const { id, moment, choices, is_undoing } = record;
  if (!moment.stockColumn) return;
  const file = await countedFile(trx, moment, !is_undoing && choices.recount);
  if (!is_undoing) file.taken[moment.stockColumn] ??= id;
  else file.taken = Object.fromEntries(Object.entries(file.taken).filter(([, by]) => by !== id));
  await writeState(trx, toStateName(moment), JSON.stringify(file));
}
