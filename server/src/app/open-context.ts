import { access, constants, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { googleAt } from '../adapters/google.ts';
import type { PicturePlace } from '../adapters/picture-files.ts';
import { pictureStore } from '../adapters/picture-store.ts';
import { isPublicAddress } from '../adapters/public-address.ts';
import type { Config } from '../config/config.ts';
import { PROJECT_FILES } from '../config/project-files.ts';
import type { Database } from '../db/database.ts';
import { openDatabase } from '../db/open.ts';
import { watchEvents } from '../db/watch-events.ts';
import type { Clock } from '../lib/clock.ts';
import { errorMessage, StartError } from '../lib/errors.ts';
import { loadSigningKey } from '../modules/accounts/tokens.ts';
import { takeBackup } from '../modules/backups/backup-folder.ts';
import type { BackupSource } from '../modules/backups/source.ts';
import { createCatalogCache } from '../modules/catalog/catalog-reader.ts';
import { createTermsCache } from '../modules/catalog/terms-cache.ts';
import type { Context } from '../modules/context.ts';
import { createSearchIndex } from '../modules/search/index-cache.ts';
import { createProductSignals } from '../modules/search/product-signals.ts';
import { createLocaleCache } from '../modules/translations/locale-cache.ts';

export const pictureFolder = (config: Config): string => join(config.dataDir, 'pictures');

export const picturePlace = (config: Config): PicturePlace => ({
  folder: pictureFolder(config),
  bucket: config.pictureBucket,
});

export const offsiteFolder = (config: Config): string => join(config.dataDir, 'offsite');

export function backupSource(config: Config, db: Database, clock: Clock): BackupSource {
  return { db, clock, pictures: pictureStore(picturePlace(config)), backupDir: config.backupDir };
}

export async function makeDataFolder(config: Config): Promise<void> {
  try {
    await mkdir(pictureFolder(config), { recursive: true });
    await access(pictureFolder(config), constants.W_OK);
  } catch (error) {
    throw new StartError(`DATA_DIR: cannot write to ${config.dataDir}: ${errorMessage(error)}`);
  }
}

/** Opens the shop's data, making or migrating it where needed. */
export async function openContext(config: Config, clock: Clock, log: Logger): Promise<Context> {
  await makeDataFolder(config);
  const db = await openDatabase(
    config,
    (error) => log.warn({ err: error }, 'database connection lost'),
    (older) =>
      takeBackup(backupSource(config, older, clock), 'migration').catch((error: unknown) => {
        throw new StartError(
          `BACKUP_DIR: cannot back up the shop, so it is not migrated: ${errorMessage(error)}`,
        );
      }),
    clock,
  );
  const events = watchEvents(db);
  return {
    ...backupSource(config, db, clock),
    cachedCatalog: createCatalogCache(db, events, config.api.url),
    loadTerms: createTermsCache(db),
    findLocale: createLocaleCache(db, events, PROJECT_FILES.locales),
    localeDir: PROJECT_FILES.locales,
    searchIndex: createSearchIndex(db, events),
    productSignals: createProductSignals(db, events),
    importRuns: new Map(),
    dataDir: config.dataDir,
    pictureDir: pictureFolder(config),
    sharesNoDisk: config.pictureBucket !== undefined,
    offsiteUrl: config.offsite?.url,
    signingKey: await loadSigningKey(db),
    apiUrl: config.api.url,
    shopUrl: config.shop.url,
    adminUrl: config.admin.url,
    hasRateLimits: config.hasRateLimits,
    trustsProxy: config.trustProxy !== false,
    mayPostTo: config.allowsPrivateWebhooks ? (): boolean => true : isPublicAddress,
    google: config.google && googleAt(config.google),
    log,
    mailServer: config.mail && `${config.mail.from} via ${new URL(config.mail.smtpUrl).host}`,
  };
}
