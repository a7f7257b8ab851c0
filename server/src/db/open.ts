import { join } from 'node:path';
import { reasonOf, StartError } from '../lib/errors.ts';
import type { Database } from './database.ts';
import { migrate } from './migrate.ts';

interface Location {
  dataDir: string;
  databaseUrl: string | undefined;
}

/** Opens the shop's database, loading only the driver in use, and brings it up to date. */
export async function openDatabase(
  { dataDir, databaseUrl }: Location,
  onConnectionError: (error: Error) => void,
): Promise<Database> {
  let db: Database | undefined;
  try {
    db = databaseUrl
      ? (await import('./postgres.ts')).openPostgres(databaseUrl, onConnectionError)
      : (await import('./sqlite.ts')).openSqlite(join(dataDir, 'shop.sqlite'));
    await migrate(db);
    return db;
  } catch (error) {
    await db?.close();
    const setting = databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
    throw new StartError(`${setting}: cannot open the database: ${reasonOf(error)}`);
  }
}
