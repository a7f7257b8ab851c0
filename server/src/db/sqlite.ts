import Sqlite from 'better-sqlite3';
import {
  Kysely,
  SqliteDialect,
  SqliteDriver,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
  type SqliteStatement,
} from 'kysely';
import { closeSync, existsSync, openSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { errorCode } from '../lib/errors.ts';
import { WRITE_TIMEOUT_MS, type AnyDatabase, type Connections } from './database.ts';
import type { Tables } from './tables.ts';

const PAUSE = 10;

/** Waits while another process writes. SQLite's own waiting would hold up every other request. */
class RetryingDriver extends SqliteDriver {
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    async function executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
      for (let waited = 0; ; waited += PAUSE) {
        try {
          return await connection.executeQuery<Row>(query);
        } catch (error) {
          if (!errorCode(error)?.startsWith('SQLITE_BUSY') || waited >= WRITE_TIMEOUT_MS)
            throw error;
          await sleep(PAUSE);
        }
      }
    }
    return { executeQuery, streamQuery: connection.streamQuery.bind(connection) };
  }
}

const MAX_STATEMENTS = 500;

/** The driver makes an object of each row far more slowly than JavaScript does. */
function withQuickRows(statement: Sqlite.Statement): SqliteStatement {
  if (!statement.reader) return statement;
  let names: string[] = [];
  function toRow(values: unknown[]): object {
    const row: Record<string, unknown> = {};
    for (let at = 0; at < values.length; at += 1) row[names[at] as string] = values[at];
    return row;
  }
  return {
    reader: true,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => statement.raw(false).iterate(parameters),
    all(parameters): object[] {
      const rows = statement.raw(true).all(parameters) as unknown[][];
      // A migration may have added some.
      if (rows[0] && rows[0].length !== names.length)
        names = statement.columns().map(({ name }) => name);
      return rows.map(toRow);
    },
  };
}

function kyselyOver<Schema = Tables>(connection: Sqlite.Database): Kysely<Schema> {
  // Preparing a statement takes longer than running most.
  const prepared = new Map<string, SqliteStatement>();
  function prepare(sql: string): SqliteStatement {
    // On a full disk SQLite has rolled back already, and a complaint about that would hide the cause.
    if (sql === 'rollback' && !connection.inTransaction) return prepare('select 1');
    // A plain BEGIN fails, rather than waits, if another process writes before it does.
    const statement =
      prepared.get(sql) ??
      withQuickRows(connection.prepare(sql === 'begin' ? 'begin immediate' : sql));
    if (prepared.size > MAX_STATEMENTS) prepared.clear();
    if (sql.length < 4000) prepared.set(sql, statement);
    return statement;
  }
  const database = { close: (): unknown => connection.close(), prepare };
  const dialect = new SqliteDialect({ database });
  dialect.createDriver = (): SqliteDriver => new RetryingDriver({ database });
  return new Kysely<Schema>({ dialect });
}

export function openSqlite(file: string): Connections {
  // The file holds the signing key, so only its owner may read it.
  // Closing a file drops all of this process's locks on it, so one that exists is left alone.
  if (!existsSync(file)) closeSync(openSync(file, 'a', 0o600));
  const writer = new Sqlite(file);
  writer.pragma('journal_mode = WAL');
  // The driver's default for WAL can lose the last commits in a power cut.
  writer.pragma('synchronous = FULL');
  // Orders change the same pages again and again, which a longer log then writes back once.
  writer.pragma('wal_autocheckpoint = 4000');
  writer.pragma('foreign_keys = ON');
  writer.pragma('busy_timeout = 0');
  // Savepoints would otherwise each open a file.
  writer.pragma('temp_store = MEMORY');
  const reader = new Sqlite(file, { readonly: true });
  return {
    engine: 'sqlite',
    read: kyselyOver(reader),
    write: kyselyOver(writer),
    async inSnapshot<Result>(work: (snapshot: AnyDatabase) => Promise<Result>): Promise<Result> {
      const own = new Sqlite(file, { readonly: true });
      try {
        return await work(kyselyOver(own.exec('begin')));
      } finally {
        own.close();
      }
    },
    close(): Promise<void> {
      // The writer goes last, which folds the WAL back into the file.
      reader.close();
      writer.close();
      return Promise.resolve();
    },
  };
}

/** In WAL mode, every open connection stands in the way of an exclusive lock. */
export function isSqliteInUse(file: string): boolean {
  if (!existsSync(file)) return false;
  const probe = new Sqlite(file, { timeout: 0 });
  try {
    probe.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
    return false;
  } catch (error) {
    if (errorCode(error)?.startsWith('SQLITE_BUSY')) return true;
    throw error;
  } finally {
    probe.close();
  }
}
