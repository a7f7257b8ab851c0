import { LANGUAGES, type Language, type Locale } from '@asswad/domain';
import { readLocale } from '../../adapters/po-file.ts';
import type { Database, Queryable } from '../../db/database.ts';
import type { EventWatcher } from '../../db/watch-events.ts';
import { pickTranslation } from '../../lib/translations.ts';
import type { Context } from '../context.ts';
import { readSettings } from '../settings/settings.ts';

const RECENT_LINES = 10_000;

/** By their English. An order knows its goods by name, and so do its mail and its invoice. */
async function loadNames(db: Queryable, language: Language): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const table of ['variants', 'products'] as const)
    for (const { name, translations } of await db
      .selectFrom(table)
      .select(['name', 'translations'])
      .where('translations', '!=', '{}')
      .orderBy('id', 'desc')
      .execute()) {
      const own = pickTranslation(translations, { language }).name;
      if (own) names.set(name, own);
    }
  // A recent order may know a product by an earlier name.
  const recent = db
    .selectFrom('order_items')
    .select(['name', 'product_id'])
    .orderBy('id', 'desc')
    .limit(RECENT_LINES);
  for (const { name, translations } of await db
    .selectFrom(recent.as('lines'))
    .innerJoin('products', 'products.id', 'product_id')
    .select(['lines.name', 'translations'])
    .whereRef('lines.name', '!=', 'products.name')
    .execute()) {
    const own = pickTranslation(translations, { language }).name;
    if (own && !names.has(name)) names.set(name, own);
  }
  for (const { english, text } of await db
    .selectFrom('phrases')
    .selectAll()
    .where('language', '=', language)
    .execute())
    if (!names.has(english)) names.set(english, text);
  return names;
}

export function createLocaleCache(
  db: Database,
  events: EventWatcher,
  folder: string,
): Context['findLocale'] {
  const locales = new Map<Language, Promise<Locale | undefined>>();
  events.subscribe(({ type }) => {
    if (type === 'catalog.changed' || type === 'settings.changed') locales.clear();
  });

  async function load(language: Language): Promise<Locale | undefined> {
    if (!(await readSettings(db.read)).languages.includes(language)) return undefined;
    return { ...(await readLocale(folder, language)), names: await loadNames(db.read, language) };
  }

  return async (wanted) => {
    const language = LANGUAGES.find((each) => each === wanted);
    if (!language || language === 'en') return undefined;
    await events.catchUp();
    if (!locales.has(language)) {
      const loading = load(language);
      locales.set(language, loading);
      loading.catch(() => locales.delete(language));
    }
    return locales.get(language);
  };
}
