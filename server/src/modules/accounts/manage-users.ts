import type { User } from '@asswad/sdk/types';
import { hasChanges } from '../../db/database.ts';
import { forgetUserKeys } from '../../db/idempotency-keys.ts';
import { withLock } from '../../db/locks.ts';
import { flag } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { badField, conflict, forbidden } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { requireUser, updateUser } from './queries.ts';
import { toUserJson } from './user-json.ts';

export function setRights(
  { db, apiUrl }: Context,
  id: number,
  { is_staff, has_account }: Partial<Pick<User, 'is_staff' | 'has_account'>>,
): Promise<User> {
  return withLock(db, 'accounts', async (trx) => {
    const user = await requireUser(trx, id);
    if (user.is_owner && is_staff === false) {
      throw conflict({ code: 'owner_account', detail: 'The owner is always staff.' });
    }
    const rights = { is_staff: flag(is_staff), has_account: flag(has_account) };
    if (!hasChanges(rights)) throw badField('is_staff', 'required', 'This field is required.');
    return toUserJson(await updateUser(trx, id, rights), apiUrl);
  });
}

export async function deleteUser(
  { db, pictures }: Context,
  caller: Caller,
  id: number,
): Promise<void> {
  const { profile_picture } = await withLock(db, 'accounts', async (trx) => {
    const user = await requireUser(trx, id);
    if (id === caller.id) {
      throw conflict({ code: 'own_account', detail: 'You cannot delete your own account here.' });
    }
    if (user.is_staff && !can(caller, 'staff:write'))
      throw forbidden('missing_scope', 'Only the owner may delete staff.');

    await trx.deleteFrom('users').where('id', '=', id).execute();
    await forgetUserKeys(trx, id);
    // Two owners may be deleting each other at the same moment.
    const owner = await trx
      .selectFrom('users')
      .select('id')
      .where('is_owner', '=', 1)
      .executeTakeFirst();
    if (!owner) throw conflict({ code: 'owner_account', detail: 'The shop must keep an owner.' });
    return user;
  });
  if (profile_picture) await pictures.remove(profile_picture);
}
