import { sql, type Kysely } from 'kysely';
import type { AnyDatabase, Database, Engine } from './database.ts';
import { createShop } from './migrations/001-create-shop.ts';
import { addBackOffice } from './migrations/002-add-back-office.ts';
import { addAccountSafety } from './migrations/003-add-account-safety.ts';
import { addDoorstep } from './migrations/004-add-doorstep.ts';
import { addSearch } from './migrations/005-add-search.ts';
import { addImports } from './migrations/006-add-imports.ts';
import { addSafeguards } from './migrations/007-add-safeguards.ts';
import { addLedgerAndEvents } from './migrations/008-add-ledger-and-events.ts';
import { addAislesAndLists } from './migrations/009-add-aisles-and-lists.ts';
import { addCounter } from './migrations/010-add-counter.ts';
import { addSpecialsAndOccasions } from './migrations/011-add-specials-and-occasions.ts';
import { addTeamAndStockroom } from './migrations/012-add-team-and-stockroom.ts';
import { addIntegrations } from './migrations/013-add-integrations.ts';
import { addLanguages } from './migrations/014-add-languages.ts';
import { dropStockIndex } from './migrations/015-drop-stock-index.ts';

type Migration = (db: Kysely<unknown>, engine: Engine) => Promise<void>;

/** Version n is the first n of these. Add to the end; never change one that has been released. */
const MIGRATIONS: Migration[] = [
  createShop,
  addBackOffice,
  addAccountSafety,
  addDoorstep,
  addSearch,
  addImports,
  addSafeguards,
  addLedgerAndEvents,
  addAislesAndLists,
  addCounter,
  addSpecialsAndOccasions,
  addTeamAndStockroom,
  addIntegrations,
  addLanguages,
  dropStockIndex,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

const POSTGRES_LOCK = 7_001;

export async function readSchemaVersion<Tables>(db: Kysely<Tables>): Promise<number> {
  return (await sql`select version from migrations`.execute(db)).rows.length;
}

/** One at a time, across processes. */
export function inSchemaTransaction<Result>(
  { write, engine }: Database,
  work: (trx: AnyDatabase) => Promise<Result>,
): Promise<Result> {
  return (write as unknown as AnyDatabase).transaction().execute(async (trx) => {
    if (engine === 'postgres')
      await sql`select pg_advisory_xact_lock(${POSTGRES_LOCK})`.execute(trx);
    return work(trx);
  });
}

/** `beforeUpgrade` runs if there is an older schema, before anything of it changes. */
export async function applyMigrations(
  trx: AnyDatabase,
  engine: Engine,
  upTo: number,
  beforeUpgrade?: () => Promise<unknown> | undefined,
): Promise<void> {
  await sql`create table if not exists migrations (version integer primary key)`.execute(trx);
  const applied = await readSchemaVersion(trx);
  if (applied > upTo) {
    throw new Error('it was written by a newer version of the shop, and is left as it is');
  }
  if (applied > 0 && applied < upTo) await beforeUpgrade?.();
  for (const [index, migration] of MIGRATIONS.slice(applied, upTo).entries()) {
    await migration(trx as Kysely<unknown>, engine);
    await sql`insert into migrations (version) values (${applied + index + 1})`.execute(trx);
  }
}

/**
 * Applies what is missing in one transaction. Kysely's own migrator uses none on SQLite,
 * where a crash would then leave half a schema.
 */
export function migrate(
  db: Database,
  beforeUpgrade?: (db: Database) => Promise<unknown>,
): Promise<void> {
  return inSchemaTransaction(db, (trx) =>
    applyMigrations(trx, db.engine, SCHEMA_VERSION, () => beforeUpgrade?.(db)),
  );
}
