import { Kysely, PostgresDialect } from 'kysely';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { WRITE_TIMEOUT_MS, type AnyDatabase, type AnyRow, type Connections } from './database.ts';
import { toReadPipeline, toWriterPool } from './postgres-pipelines.ts';
import type { Tables } from './tables.ts';

const CONNECT_TIMEOUT_MS = 10_000;
const APPLICATION = 'asswad';

/** The defaults suit a warehouse on spinning disks: they compile short queries, and shun indexes. */
async function onConnect(client: pg.ClientBase): Promise<void> {
  await client.query(
    'set jit = off; set random_page_cost = 1.1; set work_mem = 16384;' +
      // A restore looks for this name, so the address may not set another.
      ` set application_name = '${APPLICATION}'`,
  );
}

export function openPostgres(url: string, onConnectionError: (error: Error) => void): Connections {
  // Times, cents and counts all lie far below 2^53, so a bigint is safe as a number.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  // A pool's one limit covers both connecting and waiting for a free connection, so a client gets its own.
  class Client extends pg.Client {
    constructor() {
      super({
        connectionString: url,
        types,

        keepAlive: true,
        pipeline: true,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      });
    }
  }

  function openPool<Schema = Tables>(
    connectionTimeoutMillis: number,
    isWriter = false,
  ): [pg.Pool, Kysely<Schema>] {
    // Kysely's own hook for a new connection never gives back one that breaks during it.
    // oxlint-disable-next-line typescript/no-misused-promises -- the pool awaits it, whatever its types say
    const pool = new pg.Pool({ Client, connectionTimeoutMillis, onConnect });
    // Unheard, a connection that breaks would end the process. The pool listens to idle ones only.
    pool.on('connect', (client) => client.on('error', onConnectionError));
    pool.on('error', () => undefined);
    return [
      pool,
      new Kysely({
        dialect: new PostgresDialect({ pool: isWriter ? toWriterPool(pool) : pool }),
      }),
    ];
  }

  // Two pools, so that orders waiting for an import cannot take the connections of those who browse.
  const [readers, read] = openPool(CONNECT_TIMEOUT_MS);
  const [writers, write] = openPool(WRITE_TIMEOUT_MS, true);
  return {
    engine: 'postgres',
    read: Object.assign(read, { pipeline: toReadPipeline(readers) }),
    write,
    inSnapshot<Result>(work: (snapshot: AnyDatabase) => Promise<Result>): Promise<Result> {
      const [pool, own] = openPool<Record<string, AnyRow>>(CONNECT_TIMEOUT_MS);
      const snapshot = own.transaction().setIsolationLevel('repeatable read');
      return snapshot.execute(work).finally(() => pool.end());
    },
    async close(): Promise<void> {
      await Promise.all([readers.end(), writers.end()]);
    },
  };
}

export async function isPostgresInUse(url: string): Promise<boolean> {
  const client = new pg.Client({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
  });
  await client.connect();
  try {
    // The connections of a shop that has just stopped take a moment to go.
    for (let tries = 0; tries < 20; tries += 1) {
      const { rowCount } = await client.query(
        'select from pg_stat_activity where datname = current_database() and application_name = $1',
        [APPLICATION],
      );
      if (rowCount === 0) return false;
      await sleep(100);
    }
    return true;
  } finally {
    await client.end();
  }
}
