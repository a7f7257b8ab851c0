import type { Locale } from '@asswad/domain';
import type { BaseLogger } from 'pino';
import type { Google } from '../adapters/google.ts';
import type { PictureStore } from '../adapters/picture-store.ts';
import type { AddressRule } from '../adapters/public-address.ts';
import type { Database } from '../db/database.ts';
import type { Clock } from '../lib/clock.ts';
import type { CatalogReader } from './catalog/catalog-reader.ts';
import type { LoadTerms } from './catalog/terms-cache.ts';
import type { ProductSignals } from './search/product-signals.ts';
import type { SearchIndex } from './search/search-index.ts';

/** What the modules work with. */
export interface Context {
  db: Database;
  clock: Clock;
  /** Reads products for shoppers, from memory. */
  cachedCatalog: (locale?: Locale) => Promise<CatalogReader>;
  loadTerms: LoadTerms;
  /** Undefined for English, and for a language that is off. */
  findLocale: (language: string | undefined) => Promise<Locale | undefined>;
  /** The request's, for the mail and the flyer that it causes. */
  locale?: Locale;
  searchIndex: () => Promise<SearchIndex>;
  productSignals: () => Promise<ProductSignals>;
  /** The imports that this process is applying or undoing, by id. */
  importRuns: Map<number, { percent: number; ended: Promise<void> }>;
  pictures: PictureStore;
  dataDir: string;
  pictureDir: string;
  /** Whether the pictures are in a store, so that other processes may be on other machines. */
  sharesNoDisk: boolean;
  /** Where the copy off this machine goes, if anywhere. */
  offsiteUrl: string | undefined;
  localeDir: string;
  backupDir: string;
  signingKey: Uint8Array;
  apiUrl: string;
  shopUrl: string;
  adminUrl: string;
  hasRateLimits: boolean;
  trustsProxy: boolean;
  /** Where webhooks may go. */
  mayPostTo: AddressRule;
  /** Undefined while it is not set up. */
  google: Google | undefined;
  log: Pick<BaseLogger, 'info' | 'warn' | 'error'>;
  /** Tells one mail server and sender from another. Undefined while there is none. */
  mailServer: string | undefined;
}
