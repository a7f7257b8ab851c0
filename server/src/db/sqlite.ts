import { closeSync, openSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect } from 'kysely';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

function kyselyOver(connection: Sqlite.Database): Kysely<Tables> {
  const database = {
    close: (): unknown => connection.close(),
    // A plain BEGIN fails, rather than waits, if another process writes before it does.
    prepare: (sql: string): Sqlite.Statement =>
      connection.prepare(sql === 'begin' ? 'begin immediate' : sql),
  };
  return new Kysely<Tables>({ dialect: new SqliteDialect({ database }) });
}

export function openSqlite(file: string): Database {
  // The file holds the signing key, so only its owner may read it.
  closeSync(openSync(file, 'a', 0o600));
  const writer = new Sqlite(file);
  writer.pragma('journal_mode = WAL');
  // The driver's default for WAL can lose the last commits in a power cut.
  writer.pragma('synchronous = FULL');
  writer.pragma('foreign_keys = ON');
  const reader = new Sqlite(file, { readonly: true });
  return {
    engine: 'sqlite',
    read: kyselyOver(reader),
    write: kyselyOver(writer),
    close(): Promise<void> {
      // The writer goes last, which folds the WAL back into the file.
      reader.close();
      writer.close();
      return Promise.resolve();
    },
  };
}
