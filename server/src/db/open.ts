import { join } from 'node:path';
import { systemClock, type Clock } from '../lib/clock.ts';
import { errorCode, errorMessage, StartError } from '../lib/errors.ts';
import type { AnyDatabase, Database, Location } from './database.ts';
import { migrate } from './migrate.ts';
import { listTables } from './whole-tables.ts';

export const sqliteFile = ({ dataDir }: Location): string => join(dataDir, 'shop.sqlite');

function cannotOpen({ databaseUrl }: Location, error: unknown): StartError {
  if (error instanceof StartError) return error;
  const setting = databaseUrl ? 'DATABASE_URL' : 'DATA_DIR';
  const advice = /CERT|UNABLE_TO_VERIFY/.test(errorCode(error) ?? '')
    ? '. Save the provider’s CA certificate to a file, and add sslrootcert=/path/to/it to the address. See docs/deployment.md.'
    : '';
  return new StartError(`${setting}: cannot open the database: ${errorMessage(error)}${advice}`);
}

/** Opens the database as it is, loading only the driver in use. */
export async function connect(
  location: Location,
  onConnectionError: (error: Error) => void = () => undefined,
  clock = systemClock,
): Promise<Database> {
  try {
    const connections = location.databaseUrl
      ? (await import('./postgres.ts')).openPostgres(location.databaseUrl, onConnectionError)
      : (await import('./sqlite.ts')).openSqlite(sqliteFile(location));
    return {
      ...connections,
      location: { dataDir: location.dataDir, databaseUrl: location.databaseUrl },
      clock,
      eventCommits: 0,
    };
  } catch (error) {
    throw cannotOpen(location, error);
  }
}

/** Opens the shop's database and brings it up to date. */
export async function openDatabase(
  location: Location,
  onConnectionError: (error: Error) => void,
  beforeUpgrade?: (db: Database) => Promise<unknown>,
  clock?: Clock,
): Promise<Database> {
  const db = await connect(location, onConnectionError, clock);
  try {
    await migrate(db, beforeUpgrade);
    return db;
  } catch (error) {
    await db.close();
    throw cannotOpen(location, error);
  }
}

/** False where the database is empty. */
export async function hasShop({ read, engine }: Database): Promise<boolean> {
  const tables = await listTables(read as unknown as AnyDatabase, engine);
  if (tables.length > 0 && !tables.includes('migrations'))
    throw new Error("The database holds tables that are not a shop's");
  return tables.length > 0;
}

/** Whether a shop has the database open. Ask before opening it. */
export async function isInUse(location: Location): Promise<boolean> {
  try {
    return location.databaseUrl
      ? await (await import('./postgres.ts')).isPostgresInUse(location.databaseUrl)
      : (await import('./sqlite.ts')).isSqliteInUse(sqliteFile(location));
  } catch (error) {
    throw cannotOpen(location, error);
  }
}
