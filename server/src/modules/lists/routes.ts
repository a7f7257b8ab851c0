import { transact, type Trx } from '../../db/database.ts';
import { signedIn, type Caller, type Handlers } from '../../http/handlers.ts';
import { paginate } from '../../lib/listing.ts';
import { chooseReader } from '../catalog/catalog-reader.ts';
import type { Context } from '../context.ts';
import { consumeRateLimit, lockSubject } from '../limits/rate-limits.ts';
import { matchList } from './match-list.ts';
import {
  createShoppingList,
  deleteShoppingList,
  getShoppingList,
  listShoppingLists,
  updateShoppingList,
} from './shopping-lists.ts';

type Served =
  | 'matchList'
  | 'listShoppingLists'
  | `${'create' | 'get' | 'update' | 'delete'}ShoppingList`;

export function listRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  /** One customer's changes wait for each other, so that two devices lose nothing. Gives their id. */
  async function lockLists(trx: Trx, caller: Caller | null): Promise<number> {
    const { id } = signedIn(caller);
    await lockSubject(trx, context, `lists ${id}`);
    return id;
  }
  return {
    matchList: {
      permit: ({ address }) => consumeRateLimit(context, 'pastedLists', address),
      handle: async ({ caller, body, locale }) => ({
        lines: await matchList(context, body.text, await chooseReader(context, caller, locale)),
      }),
    },
    listShoppingLists: async ({ caller, query }) =>
      paginate(await listShoppingLists(db.read, signedIn(caller).id), query.range),
    getShoppingList: ({ caller, path }) => getShoppingList(db.read, signedIn(caller).id, path.id),
    createShoppingList: ({ caller, body, commit }) =>
      commit(async (trx) => createShoppingList(trx, await lockLists(trx, caller), body)),
    updateShoppingList: ({ caller, path, body }) =>
      transact(db, async (trx) =>
        updateShoppingList(trx, await lockLists(trx, caller), path.id, body),
      ),
    deleteShoppingList: ({ caller, path }) =>
      deleteShoppingList(db.write, signedIn(caller).id, path.id),
  };
}
