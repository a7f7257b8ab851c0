import { createHash } from 'node:crypto';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { byId, groupBy } from '../../lib/collections.ts';
import { oneLine } from '../../lib/text.ts';
import { parseTranslations } from '../../lib/translations.ts';
import type { Context } from '../context.ts';
import { readSettings, shopToday } from '../settings/settings.ts';

// Every text of the shop's own that a shopper reads. What many records share, such as `1 lb`, is translated once.

export interface ShopText extends Omit<Schemas['ShopText'], 'text' | 'is_outdated'> {
  /** The languages in which it was translated from other English. */
  outdated?: string[];
  texts: Partial<Record<string, string>>;
  /** Where its translations are kept, unless among the phrases. */
  home?: { table: 'products' | 'categories'; id: number; field: keyof Schemas['Translation'] };
}

export const toDigest = (english: string): string =>
  createHash('sha256').update(english).digest('hex').slice(0, 24);

/** Tells a cell of an export that nobody has touched. */
export const toStamp = (language: string, text: string): string =>
  `${language}:${toDigest(oneLine(text)).slice(0, 8)}`;

/** Stored beside a record's translation, under `<field>_source`. */
export const toSource = (text: string, english: string): string =>
  `${toDigest(text).slice(0, 8)}:${toDigest(english).slice(0, 8)}`;

function ofRecord(
  kind: ShopText['kind'],
  context: string,
  english: string,
  stored: string,
  home: NonNullable<ShopText['home']>,
): ShopText {
  const texts = Object.entries(parseTranslations(stored)).map(
    ([language, own]) => [language, own[home.field] ?? ''] as const,
  );
  return {
    id: `${home.field === 'name' ? kind : home.field}:${home.id}`,
    kind,
    context,
    english,
    texts: Object.fromEntries(texts),
    home,
    outdated: Object.entries(parseTranslations(stored)).flatMap(([language, own]) => {
      const [source, now] = [
        (own as Partial<Record<string, string>>)[`${home.field}_source`],
        toSource(own[home.field] ?? '', english),
      ];
      return source !== now && source?.startsWith(now.slice(0, 8)) ? language : [];
    }),
  };
}

async function listPhrases(db: Queryable, today: string): Promise<ShopText[]> {
  const settings = await readSettings(db);
  const names = async (table: 'variants' | 'option_groups' | 'option_choices'): Promise<string[]> =>
    (
      await db
        .selectFrom(table)
        .select('name')
        .groupBy('name')
        .orderBy(sql`count(*)`, 'desc')
        .orderBy('name')
        .execute()
    ).map(({ name }) => name);
  const specials = await db
    .selectFrom('specials')
    .select('name')
    .where('ends_on', '>=', today)
    .execute();
  const occasions = await db
    .selectFrom('occasions')
    .select(['name', 'description'])
    .orderBy('id', 'desc')
    .execute();
  const policies = await db.selectFrom('policies').select('text').execute();
  const groups: [ShopText['kind'], context: string, english: string[]][] = [
    ['shop', 'Announcement', [settings.announcement]],
    ['offer', 'Special', specials.map(({ name }) => name)],
    ['offer', 'Occasion', occasions.flatMap(({ name, description }) => [name, description])],
    ['option', 'Option group', await names('option_groups')],
    ['option', 'Choice', await names('option_choices')],
    ['variant', 'Variant', (await names('variants')).filter((name) => /\p{L}{3}/u.test(name))],
    ['shop', 'Policy', policies.map(({ text }) => text)],
    [
      'shop',
      'Setting',
      [
        settings.pause_message,
        ...settings.product_highlights,
        ...settings.about_figures.map(({ label }) => label),
        ...settings.dated_hours.map(({ name }) => name),
      ],
    ],
  ];
  const stored = groupBy(
    await db.selectFrom('phrases').selectAll().execute(),
    ({ digest }) => digest,
  );
  const all = groups.flatMap(([kind, context, texts]) =>
    texts.map((english) => ({
      id: `text:${toDigest(english)}`,
      kind,
      context,
      english,
      texts: Object.fromEntries(
        (stored.get(toDigest(english)) ?? []).map(({ language, text }) => [language, text]),
      ),
    })),
  );
  return [...groupBy(all, ({ id }) => id).values()].flatMap(([first]) => first ?? []);
}

/** The names of products come by how well they sell, after the few texts that are on every page. */
export async function loadShopTexts(context: Context, db = context.db.read): Promise<ShopText[]> {
  const { sales } = await context.productSignals();
  const categories = byId(await db.selectFrom('categories').selectAll().orderBy('id').execute());
  const products = await db
    .selectFrom('products')
    .select(['id', 'name', 'description', 'category_id', 'translations', 'is_active'])
    .orderBy('sort_name')
    .execute();
  products.sort(
    (a, b) => b.is_active - a.is_active || (sales.get(b.id) ?? 0) - (sales.get(a.id) ?? 0),
  );
  return [
    ...[...categories.values()].flatMap(({ id, translations, ...own }) =>
      (['name', 'title'] as const).map((field) =>
        ofRecord('category', field === 'name' ? 'Category' : own.name, own[field], translations, {
          table: 'categories',
          id,
          field,
        }),
      ),
    ),
    ...products.map(({ id, name, category_id, translations }) =>
      ofRecord('product', categories.get(category_id)?.name ?? '', name, translations, {
        table: 'products',
        id,
        field: 'name',
      }),
    ),
    ...(await listPhrases(db, await shopToday(context))),
    ...products.map(({ id, name, description, translations }) =>
      ofRecord('description', name, description, translations, {
        table: 'products',
        id,
        field: 'description',
      }),
    ),
  ].filter(({ english }) => english);
}
