import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { backupSource } from '../app/open-context.ts';
import type { Config } from '../config/config.ts';
import { connect, hasShop, sqliteFile } from '../db/open.ts';
import { systemClock } from '../lib/clock.ts';
import { reasonOf, StartError } from '../lib/errors.ts';
import { takeBackup } from '../modules/backups/backup-folder.ts';
import { writeBackup } from '../modules/backups/write-backup.ts';

const NO_SHOP = 'There is no shop to back up. Check DATA_DIR and DATABASE_URL.';

/** Works while the shop is running, and migrates nothing. Gives what to print. */
export async function backupCommand(config: Config, args: string[]): Promise<string> {
  const [given] = args;
  if (args.length > 1 || given?.startsWith('-')) throw new StartError('Usage: backup [FILE]');
  if (given && existsSync(given)) throw new StartError(`${given} exists, and is left as it is.`);
  if (!config.databaseUrl && !existsSync(sqliteFile(config))) throw new StartError(NO_SHOP);

  const db = await connect(config);
  try {
    if (!(await hasShop(db))) throw new StartError(NO_SHOP);
    const source = backupSource(config, db, systemClock);
    if (given) await writeBackup(source, given);
    const file = given ?? join(config.backupDir, (await takeBackup(source, 'manual')).name);
    return `The shop is backed up in ${resolve(file)}`;
  } catch (error) {
    if (error instanceof StartError) throw error;
    throw new StartError(`The backup could not be written: ${reasonOf(error)}`);
  } finally {
    await db.close();
  }
}
