import type { User } from '@asswad/sdk/types';
import { takeTurn, type Database } from '../../db/database.ts';
import { flag } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { conflict, forbidden, found } from '../../lib/refusals.ts';
import { presentUser } from './present.ts';
import { findUser } from './queries.ts';

export function setStaffRights(db: Database, id: number, isStaff: boolean): Promise<User> {
  return takeTurn(db, 'accounts', async (trx) => {
    const user = found(await findUser(trx, id), 'user');
    if (user.is_owner && !isStaff) {
      throw conflict({ code: 'owner_account', detail: 'The owner is always staff.' });
    }
    await trx
      .updateTable('users')
      .set({ is_staff: flag(isStaff) })
      .where('id', '=', id)
      .execute();
    return presentUser({ ...user, is_staff: flag(isStaff) });
  });
}

export function deleteUser(db: Database, caller: Caller, id: number): Promise<void> {
  return takeTurn(db, 'accounts', async (trx) => {
    const user = found(await findUser(trx, id), 'user');
    if (id === caller.id) {
      throw conflict({ code: 'own_account', detail: 'You cannot delete your own account here.' });
    }
    if (user.is_staff && !caller.isOwner) throw forbidden('Only the owner may delete staff.');

    await trx.deleteFrom('users').where('id', '=', id).execute();
    // Two owners may be deleting each other at the same moment.
    const owner = await trx
      .selectFrom('users')
      .select('id')
      .where('is_owner', '=', 1)
      .executeTakeFirst();
    if (!owner) throw conflict({ code: 'owner_account', detail: 'The shop must keep an owner.' });
  });
}
