// The lists that a customer keeps. Nobody else reads them, staff included.
import { MAX_ORDER_LINES, MAX_QUANTITY, toLineKey } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable, Trx } from '../../db/database.ts';
import { idIn } from '../../db/listing.ts';
import { countRows } from '../../db/sums.ts';
import type { Row } from '../../db/tables.ts';
import { badField, found } from '../../lib/http-errors.ts';

type List = Schemas['ShoppingList'];
type Item = Schemas['ListItem'];

const MAX_LISTS = 50;

/** Tells whether an item names a product that exists, with one of its variants if it has any. */
async function loadExistenceTest(db: Queryable, items: Item[]): Promise<(item: Item) => boolean> {
  const ids = [...new Set(items.map(({ product }) => product))];
  const rows = await db
    .selectFrom(db.selectFrom('products').select('id').where(idIn(ids)).as('products'))
    .leftJoin('variants', 'product_id', 'products.id')
    .select(['products.id as product', 'variants.id as attribute'])
    .execute();
  const keys = new Set(rows.map(toLineKey));
  return ({ product, attribute }) => keys.has(toLineKey({ product, attribute }));
}

async function toListJson(
  db: Queryable,
  { id, name, items }: Row<'shopping_lists'>,
): Promise<List> {
  const stored = JSON.parse(items) as Item[];
  return { id, name, items: stored.filter(await loadExistenceTest(db, stored)) };
}

/** One item for each product and variant, and each way of cutting it. */
function mergeItems(given: Schemas['ListItems'] = []): Item[] {
  const items = new Map<string, Item>();
  for (const { product, attribute = null, quantity, choices, note } of given) {
    const item = {
      product,
      attribute,
      ...(choices?.length && { choices: [...new Set(choices)] }),
      ...(note && { note }),
    };
    const key = toLineKey(item);
    const sum = (items.get(key)?.quantity ?? 0) + quantity;
    items.set(key, { ...item, quantity: Math.min(sum, MAX_QUANTITY) });
  }
  return [...items.values()];
}

async function checkItems(
  db: Queryable,
  field: string,
  given: Schemas['ListItems'] | undefined,
): Promise<Item[]> {
  const items = mergeItems(given);
  const exists = await loadExistenceTest(db, items);
  const unknown = items.find((item) => !exists(item));
  if (!unknown) return items;
  const variant = unknown.attribute ? `with the variant ${unknown.attribute}` : 'without variants';
  throw badField(field, 'not_found', `There is no product ${unknown.product} ${variant}.`);
}

export async function listShoppingLists(db: Queryable, userId: number): Promise<List[]> {
  const own = db.selectFrom('shopping_lists').selectAll().where('user_id', '=', userId);
  const lists: List[] = [];
  for (const row of await own.orderBy('id').execute()) lists.push(await toListJson(db, row));
  return lists;
}

export async function getShoppingList(db: Queryable, userId: number, id: number): Promise<List> {
  const own = db.selectFrom('shopping_lists').selectAll().where('user_id', '=', userId);
  return toListJson(db, found(await own.where('id', '=', id).executeTakeFirst(), 'list'));
}

export async function createShoppingList(
  trx: Trx,
  user_id: number,
  { name, items }: Schemas['NewShoppingList'],
): Promise<List> {
  if (
    (await countRows(trx.selectFrom('shopping_lists').where('user_id', '=', user_id))) >= MAX_LISTS
  )
    throw badField('name', 'too_many', `You can keep at most ${MAX_LISTS} lists.`);
  const values = { user_id, name, items: JSON.stringify(await checkItems(trx, 'items', items)) };
  return toListJson(
    trx,
    await trx.insertInto('shopping_lists').values(values).returningAll().executeTakeFirstOrThrow(),
  );
}

export async function updateShoppingList(
  trx: Trx,
  userId: number,
  id: number,
  change: Schemas['ShoppingListChange'],
): Promise<List> {
  const before = await getShoppingList(trx, userId, id);
  const base = change.items ? await checkItems(trx, 'items', change.items) : before.items;
  const put = await checkItems(trx, 'put', change.put);
  const byKey = new Map([...base, ...put].map((item) => [toLineKey(item), item]));
  for (const item of mergeItems(change.remove)) byKey.delete(toLineKey(item));
  if (byKey.size > MAX_ORDER_LINES)
    throw badField('put', 'too_many', `A list holds at most ${MAX_ORDER_LINES} different items.`);
  const [name, items] = [change.name ?? before.name, [...byKey.values()]];
  await trx
    .updateTable('shopping_lists')
    .set({ name, items: JSON.stringify(items) })
    .where('id', '=', id)
    .execute();
  return { id, name, items };
}

export async function deleteShoppingList(db: Queryable, userId: number, id: number): Promise<void> {
  const own = db.deleteFrom('shopping_lists').where('user_id', '=', userId);
  found(await own.where('id', '=', id).returning('id').executeTakeFirst(), 'list');
}
