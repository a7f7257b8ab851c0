import { CompiledQuery, SqliteAdapter, type Kysely, type Transaction } from 'kysely';
import type { Clock } from '../lib/clock.ts';
import { errorCode } from '../lib/errors.ts';
import type { Tables } from './tables.ts';

export type Engine = 'sqlite' | 'postgres';

/** What a query runs on: a connection, or a transaction. */
export type Queryable = Kysely<Tables>;
/** Takes a query without waiting for the one before, as Kysely would, so several can share a round trip. */
export interface SqlRunner {
  executeQuery: (query: CompiledQuery) => Promise<{ rows: unknown[] }>;
}
export type Trx = Transaction<Tables> & {
  database: Database;
  pipeline: SqlRunner;
  afterTasks: (() => void)[];
  holdsCatalog?: true;
};
export type AnyRow = Record<string, unknown>;

export type AnyDatabase = Kysely<Record<string, AnyRow>>;

/** Runs a write as one transaction, together with whatever its caller has to store of the result. */
export type Commit<Result> = (work: (trx: Trx) => Promise<Result>) => Promise<Result>;

export interface Connections {
  engine: Engine;
  /** For reads outside a transaction. It has connections of its own, free during a write. */
  read: Queryable;
  /** For writes of one statement. Anything longer goes through `transact`. */
  write: Queryable;
  /** Lets `work` read the database as of its first query, on a connection of its own. */
  inSnapshot: <Result>(work: (snapshot: AnyDatabase) => Promise<Result>) => Promise<Result>;
  close: () => Promise<void>;
}

/** Runs inside a shared transaction, and gives what to do once that is committed. */
export interface GroupMember {
  run: (trx: Trx) => Promise<() => void>;
  fail: (error: unknown) => void;
}

export interface Location {
  dataDir: string;
  databaseUrl: string | undefined;
}

export interface Database extends Connections {
  location: Location;
  clock: Clock;
  /** How many of this process's transactions that stored an event have ended. */
  eventCommits: number;
  /** The writes that wait to share SQLite's next commit. */
  nextGroup?: GroupMember[];
}

/** Milliseconds that a write waits for others, of which the longest is an import. */
export const WRITE_TIMEOUT_MS = 120_000;

const POSTGRES_DEADLOCK = '40P01';
/** A newer process has added a column to what a prepared statement gives. */
export const POSTGRES_STALE_PLAN = '0A000';
const MAX_TRIES = 4;

/** Ends a statement whose answer nobody reads. In a transaction on PostgreSQL it is sent with the next, which fails if it does. */
export const WITH_NEXT = '/* with next */';

/** For quick statements only. Those that are awaited together share a round trip. */
export async function runSql<Row>(
  db: Queryable & { pipeline?: SqlRunner },
  text: string,
  values: unknown[] = [],
): Promise<Row[]> {
  const runner: SqlRunner = db.pipeline ?? db;
  return (await runner.executeQuery(CompiledQuery.raw(text, values))).rows as Row[];
}

/** Runs `task` once the transaction is over, also if it failed: a commit whose answer was lost may have held. */
export function afterTransaction(trx: Trx, task: () => void): void {
  trx.afterTasks.push(task);
}

/** Runs `work` all or nothing. It may run again after a deadlock, so it must only use `trx`. */
export async function transact<Result>(
  db: Database,
  work: (trx: Trx) => Promise<Result>,
): Promise<Result> {
  for (let tries = 1; ; tries += 1) {
    const afterTasks: Trx['afterTasks'] = [];
    try {
      return await db.write.transaction().execute(async (trx) => {
        const pipeline = await trx.getExecutor().provideConnection((own) => Promise.resolve(own));
        return work(Object.assign(trx, { database: db, pipeline, afterTasks }));
      });
    } catch (error) {
      const mayPass = [POSTGRES_DEADLOCK, POSTGRES_STALE_PLAN].includes(errorCode(error) ?? '');
      if (!mayPass || tries === MAX_TRIES) throw error;
    } finally {
      for (const task of afterTasks) task();
    }
  }
}

// Every transaction takes its locks in this order, so that none waits for another in a circle:
// its idempotency key, its kind, its order, the catalogue, its occasion, rate counts, stock
// (products, then variants, by id), the invoice counter.

/** Whether an update has anything to set; SQL has no empty one. */
export function hasChanges(columns: object): boolean {
  return Object.values(columns).some((value) => value !== undefined);
}

export const getEngine = (db: Queryable): Engine =>
  db.getExecutor().adapter instanceof SqliteAdapter ? 'sqlite' : 'postgres';
