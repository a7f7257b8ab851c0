import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { googleAt } from '../adapters/google.ts';
import { pictureStore } from '../adapters/picture-store.ts';
import type { Config } from '../config/config.ts';
import { openDatabase } from '../db/open.ts';
import type { Clock } from '../lib/clock.ts';
import { reasonOf, StartError } from '../lib/errors.ts';
import { loadSigningKey } from '../modules/accounts/tokens.ts';
import type { Context } from '../modules/context.ts';

export const pictureFolder = (config: Config): string => join(config.dataDir, 'pictures');

/** Opens the shop's data, making or migrating it where needed. */
export async function openContext(config: Config, clock: Clock, log: Logger): Promise<Context> {
  try {
    await mkdir(pictureFolder(config), { recursive: true });
    await access(pictureFolder(config), constants.W_OK);
  } catch (error) {
    throw new StartError(`DATA_DIR: cannot write to ${config.dataDir}: ${reasonOf(error)}`);
  }
  const db = await openDatabase(config, (error) => {
    log.warn({ err: error }, 'database connection lost');
  });
  return {
    db,
    clock,
    pictures: pictureStore(pictureFolder(config)),
    signingKey: await loadSigningKey(db),
    apiUrl: config.api.url,
    shopUrl: config.shop.url,
    adminUrl: config.admin.url,
    hasRateLimits: config.hasRateLimits,
    google: config.google && googleAt(config.google),
    log,
    mailServer: config.mail && `${config.mail.from} via ${new URL(config.mail.smtpUrl).host}`,
  };
}
