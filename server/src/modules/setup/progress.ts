import type { Schemas } from '@asswad/sdk/types';
import { countRows, sqlSum } from '../../db/sums.ts';
import type { Context } from '../context.ts';
import { getRedirectUri } from '../identity/google-round-trip.ts';
import { isMailTested } from '../mail/tested-server.ts';
import { readSavedSettings, type Settings } from '../settings/settings.ts';
import { hasSampleCounter } from './sample-counter.ts';
import { SAMPLE_SETTINGS } from './sample-shop.ts';

export async function setupProgress(context: Context): Promise<Schemas['Setup']> {
  const db = context.db.read;
  const saved = await readSavedSettings(db);
  const areSaved = (...names: (keyof Settings)[]): boolean => names.every((name) => name in saved);
  const hasSampleDetails =
    saved.phone === SAMPLE_SETTINGS.phone || saved.email === SAMPLE_SETTINGS.email;

  const { products, sample_products } = await db
    .selectFrom('products')
    .select((eb) => [
      eb.fn.countAll<number>().as('products'),
      sqlSum('is_sample').as('sample_products'),
    ])
    .executeTakeFirstOrThrow();
  const sample_categories = await countRows(db.selectFrom('categories').where('is_sample', '=', 1));
  return {
    done: {
      details: Boolean(saved.phone && saved.email && saved.address) && !hasSampleDetails,
      hours: areSaved('opening_hours', 'time_zone'),
      prices: areSaved('price_visibility', 'delivery_fee', 'currency'),
      taxes: areSaved('taxes'),
      about: Boolean(saved.halal_certifier),
      policies: saved.policies?.length === 2,
      mail: await isMailTested(context),
      products: products > sample_products,
      sample: sample_products + sample_categories === 0 && !hasSampleDetails,
    },
    has_mail_server: context.mailServer !== undefined,
    has_google: context.google !== undefined,
    google_redirect_uri: getRedirectUri(context),
    has_sample_counter: await hasSampleCounter(db),
    sample_products,
    sample_categories,
  };
}
