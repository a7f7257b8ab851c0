import { pluralize } from '@asswad/domain';
import type { Category, Schemas } from '@asswad/sdk/types';
import { hasChanges, type Commit, type Queryable } from '../../db/database.ts';
import { acquireLock, withLock } from '../../db/locks.ts';
import type { Row } from '../../db/tables.ts';
import { conflict, found, throwIfInvalid } from '../../lib/http-errors.ts';
import { sortName } from '../../lib/sort-name.ts';
import { mergeTranslations, parseTranslations } from '../../lib/translations.ts';
import type { Context } from '../context.ts';
import { staffView } from './catalog-json.ts';
import { getCategory } from './category-queries.ts';
import { hasChildren, validateParent } from './category-tree.ts';
import { discardPictures, withPicture } from './picture-files.ts';
import { slugFor } from './slugs.ts';

type CategoryRow = Row<'categories'>;

async function nameColumns(
  db: Queryable,
  name: string,
  id?: number,
): Promise<Pick<CategoryRow, 'name' | 'sort_name' | 'slug'>> {
  const slug = await slugFor(db, 'categories', name, id);
  return { name, sort_name: sortName(name), slug };
}

async function requireCategory(db: Queryable, id: number): Promise<CategoryRow> {
  const row = await db.selectFrom('categories').selectAll().where('id', '=', id).executeTakeFirst();
  return found(row, 'category');
}

export async function insertCategory(
  db: Queryable,
  category: Pick<CategoryRow, 'name' | 'title' | 'picture' | 'is_sample'> & {
    parent_id?: number | null;
    translations?: string;
  },
): Promise<number> {
  const { id } = await db
    .insertInto('categories')
    .values({ ...category, ...(await nameColumns(db, category.name)) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

export function createCategory(
  context: Context,
  body: Schemas['NewCategory'],
  commit: Commit<Category>,
): Promise<Category> {
  const create = (picture: string | null): Promise<Category> =>
    commit(async (trx) => {
      await acquireLock(trx, 'catalog');
      throwIfInvalid(await validateParent(trx, body.parent));
      const { name, title, parent: parent_id } = body;
      const category = {
        name,
        title: title ?? '',
        parent_id,
        picture,
        translations: JSON.stringify(mergeTranslations({}, body.translations ?? {})),
        is_sample: 0,
      } as const;
      return getCategory(trx, await insertCategory(trx, category), staffView(context));
    });
  return body.image ? withPicture(context, body.image, create) : create(null);
}

export async function updateCategory(
  context: Context,
  id: number,
  { name, title, parent, image, translations }: Schemas['CategoryChange'],
): Promise<Category> {
  const update = (picture: string | null | undefined): Promise<[CategoryRow, Category]> =>
    withLock(context.db, 'catalog', async (trx) => {
      const before = await requireCategory(trx, id);
      throwIfInvalid(await validateParent(trx, parent, id));
      const merged = JSON.stringify(
        mergeTranslations(parseTranslations(before.translations), translations ?? {}),
      );
      const columns = {
        ...(name !== undefined && name !== before.name && (await nameColumns(trx, name, id))),
        ...(title !== undefined && (title ?? '') !== before.title && { title: title ?? '' }),
        parent_id: parent === before.parent_id ? undefined : parent,
        translations: merged === before.translations ? undefined : merged,
        picture,
      };
      // A sample category that staff have changed is the shop's own.
      if (hasChanges(columns)) {
        await trx
          .updateTable('categories')
          .set({ ...columns, is_sample: 0 })
          .where('id', '=', id)
          .execute();
      }
      return [before, await getCategory(trx, id, staffView(context))];
    });

  const [before, after] = await (image ? withPicture(context, image, update) : update(image));
  if (image !== undefined) await discardPictures(context, [before.picture]);
  return after;
}

export async function deleteCategory(context: Context, id: number): Promise<void> {
  const picture = await withLock(context.db, 'catalog', async (trx) => {
    const category = await requireCategory(trx, id);
    const { product_count } = await getCategory(trx, id, staffView(context));
    if (await hasChildren(trx, id)) {
      const detail = `${category.name} still has categories inside it. Move or delete them first.`;
      throw conflict({ code: 'category_in_use', detail, product_count });
    }
    if (product_count > 0) {
      const products = pluralize(product_count, 'product');
      const detail = `${category.name} still has ${products}. Move or delete them first.`;
      throw conflict({ code: 'category_in_use', detail, product_count });
    }
    await trx.deleteFrom('categories').where('id', '=', id).execute();
    return category.picture;
  });
  await discardPictures(context, [picture]);
}
