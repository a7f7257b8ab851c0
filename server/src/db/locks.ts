import { sql } from 'kysely';
import { transact, WITH_NEXT, type Database, type Trx } from './database.ts';
import { appendEvents } from './events.ts';
import type { Row } from './tables.ts';

const CATALOG_LOCK = 7_002;

/** A change of the catalogue holds it alone, and so may touch its rows in any order. Orders share it. */
export async function lockCatalog(trx: Trx, mode: 'shared' | 'exclusive'): Promise<void> {
  if (trx.database.engine !== 'postgres' || (mode === 'shared' && trx.holdsCatalog)) return;
  trx.holdsCatalog = true;
  const lock = mode === 'shared' ? 'pg_advisory_xact_lock_shared' : 'pg_advisory_xact_lock';
  await sql`select ${sql.raw(lock)}(${sql.lit(CATALOG_LOCK)}) ${sql.raw(WITH_NEXT)}`.execute(trx);
}

/**
 * Waits for every other transaction of this kind, in any process. What is read of that kind then
 * holds until the end: a free slug stays free, and a main picture stays the only one.
 */
export async function acquireLock(trx: Trx, kind: Row<'versions'>['name']): Promise<void> {
  await trx
    .updateTable('versions')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('name', '=', kind)
    .execute();
  if (kind === 'catalog') await lockCatalog(trx, 'exclusive');
  if (kind === 'catalog' || kind === 'settings')
    await appendEvents(trx, [{ type: `${kind}.changed` }]);
}

/** A transaction that starts with `acquireLock`. */
export function withLock<Result>(
  db: Database,
  kind: Row<'versions'>['name'],
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  return transact(db, async (trx) => {
    await acquireLock(trx, kind);
    return work(trx);
  });
}
