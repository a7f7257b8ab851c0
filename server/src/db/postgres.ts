import { CompiledQuery, Kysely, PostgresDialect, type DatabaseConnection } from 'kysely';
import pg from 'pg';
import { WRITE_PATIENCE, type Database } from './database.ts';
import type { Tables } from './tables.ts';

const CONNECT_PATIENCE = 10_000;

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

  // A pool's one limit covers both connecting and waiting for a turn, so a client gets its own.
  class Client extends pg.Client {
    constructor() {
      super({ connectionString: url, types, connectionTimeoutMillis: CONNECT_PATIENCE });
    }
  }

  function openPool(connectionTimeoutMillis: number): [pg.Pool, Kysely<Tables>] {
    const pool = new pg.Pool({ Client, connectionTimeoutMillis });
    // Unheard, a connection that breaks would end the process. The pool listens to idle ones only.
    pool.on('connect', (client) => client.on('error', onConnectionError));
    pool.on('error', () => undefined);
    return [pool, new Kysely({ dialect: new PostgresDialect({ pool, onCreateConnection }) })];
  }

  // Two pools, so that orders waiting for an import cannot take the connections of those who browse.
  const [readers, read] = openPool(CONNECT_PATIENCE);
  const [writers, write] = openPool(WRITE_PATIENCE);
  return {
    engine: 'postgres',
    read,
    write,
    async close(): Promise<void> {
      await Promise.all([readers.end(), writers.end()]);
    },
  };
}
