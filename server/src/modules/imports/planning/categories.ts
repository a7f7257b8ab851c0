// Which of the shop's categories a file means.
import type { Queryable } from '../../../db/database.ts';
import { nameKey } from './keys.ts';

/** Its id is 0 where it is yet to be made. */
export type NamedCategory = { id: number; name: string; parent: string | null };
export type CategoryIndex = Map<string, NamedCategory>;

export const loadNamedCategories = (db: Queryable): Promise<NamedCategory[]> =>
  db
    .selectFrom('categories')
    .leftJoin('categories as parents', 'parents.id', 'categories.parent_id')
    .select(['categories.id', 'categories.name', 'parents.name as parent'])
    .orderBy('categories.id')
    .execute();

/** With no parent named, the key of a category of this name at any level. */
export const categoryKey = (name: string, parent?: string | null): string =>
  parent === undefined ? nameKey(name) : `${nameKey(parent ?? '')}\n${nameKey(name)}`;

/** Of several with one key, it holds one at the top, and else the oldest. */
export function indexCategories(all: NamedCategory[]): CategoryIndex {
  const index: CategoryIndex = new Map();
  for (const each of all.toReversed().sort((a, b) => Number(!a.parent) - Number(!b.parent)))
    index.set(categoryKey(each.name, each.parent), each).set(categoryKey(each.name), each);
  return index;
}

/** Adds one that is yet to be made to the index, along with its parent. */
export function findOrPlanCategory(
  index: CategoryIndex,
  name: string,
  parent?: string | null,
): NamedCategory {
  const key = categoryKey(name, parent ?? null);
  const category = index.get(key) ?? index.get(categoryKey(name, parent));
  if (category) return category;
  const planned = {
    id: 0,
    name,
    parent: parent ? findOrPlanCategory(index, parent, null).name : null,
  };
  index.set(key, planned);
  return planned;
}
