import { createLogger } from '../adapters/logger.ts';
import { openContext } from '../app/open-context.ts';
import type { Config } from '../config/config.ts';
import { systemClock } from '../lib/clock.ts';

export async function migrateCommand(config: Config): Promise<string> {
  const { db } = await openContext(config, systemClock, createLogger('error'));
  await db.close();
  return 'The database is up to date.';
}
