import { CompiledQuery, Kysely, PostgresDialect, type DatabaseConnection } from 'kysely';
import pg from 'pg';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** The defaults suit a warehouse on spinning disks: they compile short queries, and shun indexes. */
async function onCreateConnection(connection: DatabaseConnection): Promise<void> {
  await connection.executeQuery(
    CompiledQuery.raw('set jit = off; set random_page_cost = 1.1; set work_mem = 16384'),
  );
}

export function openPostgres(url: string, onConnectionError: (error: Error) => void): Database {
  // Times, cents and counts all lie far below 2^53, so a bigint is safe as a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({ connectionString: url, types, connectionTimeoutMillis: 10_000 });
  // Unheard, a connection that breaks would end the process. The pool listens to idle ones only.
  pool.on('connect', (client) => client.on('error', onConnectionError));
  pool.on('error', () => undefined);

  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool, onCreateConnection }) });
  return { engine: 'postgres', read: db, write: db, close: () => pool.end() };
}
