import type { Kysely } from 'kysely';
import { runAll } from './statements.ts';

/** It made every sale write more, and spared only the list of what is low on stock a short scan. */
export const dropStockIndex = (db: Kysely<unknown>): Promise<void> =>
  runAll(db, ['drop index variants_by_stock']);
