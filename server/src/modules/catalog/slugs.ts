import { foldAccents } from '@asswad/domain';
import type { Queryable, Trx } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { sortName } from '../../lib/sort-name.ts';

const trimHyphens = (text: string): string => text.replace(/^-+|-+$/g, '');

/** Punctuation is dropped: `Za'atar & Sumac` gives `zaatar-sumac`. */
export function productSlug(name: string): string {
  const words = foldAccents(name).replace(/[^\p{L}\p{M}\p{N}\s_-]|\p{Variation_Selector}/gu, '');
  return trimHyphens(words.replace(/[\s_-]+/g, '-')) || 'product';
}

/** Punctuation parts words: `Za'atar & Sumac` gives `za-atar-sumac`. */
export function categorySlug(name: string): string {
  const words = foldAccents(name).replace(/\p{Variation_Selector}/gu, '');
  return trimHyphens(words.replace(/[^\p{L}\p{M}\p{N}]+/gu, '-')) || 'category';
}

/** The wanted slug, or the first of `-2`, `-3`… that no other row has. Call it while holding the catalogue's lock. */
async function freeSlug(
  db: Queryable,
  table: 'products' | 'categories',
  wanted: string,
  ownId: number,
): Promise<string> {
  // A full stop sorts right after a hyphen, so this range is the slug and all that start `slug-`.
  const rows = await db
    .selectFrom(table)
    .select('slug')
    .where('slug', '>=', wanted)
    .where('slug', '<', `${wanted}.`)
    .where('id', '!=', ownId)
    .execute();
  const taken = new Set(rows.map((row) => row.slug));
  let slug = wanted;
  for (let number = 2; taken.has(slug); number += 1) slug = `${wanted}-${number}`;
  return slug;
}

const RULES = { products: productSlug, categories: categorySlug };

/** The slug for a new or a renamed row. A row keeps its own while its name gives the same one. */
export async function slugFor(
  db: Queryable,
  table: keyof typeof RULES,
  name: string,
  id = 0,
): Promise<string> {
  const own = db.selectFrom(table).select(['name', 'slug']).where('id', '=', id);
  const before = id === 0 ? undefined : await own.executeTakeFirst();
  const wanted = RULES[table](name);
  return before && RULES[table](before.name) === wanted
    ? before.slug
    : freeSlug(db, table, wanted, id);
}

export type Namer = (name: string, before?: Row<'products'>) => { slug: string; sort_name: string };

/** As `slugFor`, but with all slugs at hand: a query for each product would take too long. */
export async function productNamer(trx: Trx): Promise<Namer> {
  const rows = await trx.selectFrom('products').select('slug').execute();
  const taken = new Set(rows.map(({ slug }) => slug));
  const lastNumbers = new Map<string, number>();

  return (name, before) => {
    const [wanted, sort_name] = [productSlug(name), sortName(name)];
    if (before && productSlug(before.name) === wanted) return { slug: before.slug, sort_name };
    let [slug, number] = [wanted, lastNumbers.get(wanted) ?? 1];
    while (taken.has(slug)) slug = `${wanted}-${(number += 1)}`;
    lastNumbers.set(wanted, number);
    taken.add(slug);
    return { slug, sort_name };
  };
}
