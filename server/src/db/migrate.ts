import { sql, type Kysely } from 'kysely';
import type { Database, Engine } from './database.ts';
import { createShop } from './migrations/001-create-shop.ts';
import { addBackOffice } from './migrations/002-add-back-office.ts';
import { addAccountSafety } from './migrations/003-add-account-safety.ts';
import { addDoorstep } from './migrations/004-add-doorstep.ts';
import { addSearch } from './migrations/005-add-search.ts';
import { addImports } from './migrations/006-add-imports.ts';

type Migration = (db: Kysely<unknown>, engine: Engine) => Promise<void>;

/** Version n is the first n of these. Add to the end; never change one that has been released. */
const MIGRATIONS: Migration[] = [
  createShop,
  addBackOffice,
  addAccountSafety,
  addDoorstep,
  addSearch,
  addImports,
];

const POSTGRES_LOCK = 7_001;

/**
 * Applies what is missing in one transaction. Kysely's own migrator uses none on SQLite,
 * where a crash would then leave half a schema.
 */
export async function migrate({ write, engine }: Database): Promise<void> {
  await (write as Kysely<unknown>).transaction().execute(async (trx) => {
    if (engine === 'postgres')
      await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(trx);
    await sql`create table if not exists migrations (version integer primary key)`.execute(trx);
    const { rows: applied } = await sql`select version from migrations`.execute(trx);
    if (applied.length > MIGRATIONS.length) {
      throw new Error('it was written by a newer version of the shop, and is left as it is');
    }
    for (const [index, migration] of MIGRATIONS.entries()) {
      if (index < applied.length) continue;
      await migration(trx, engine);
      await sql`insert into migrations (version) values (${index + 1})`.execute(trx);
    }
  });
}
