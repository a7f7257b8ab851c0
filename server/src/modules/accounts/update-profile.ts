import type { FieldErrors, Schemas, User } from '@asswad/sdk/types';
import { takeTurn, type Database, type Queryable } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { found, refuseBadFields } from '../../lib/refusals.ts';
import { presentUser } from './present.ts';
import { findUser, findUserByLogin, keysOf } from './queries.ts';

type Change = Schemas['ProfileChange'];

export async function profileFaults(
  db: Queryable,
  caller: Caller,
  { email }: Change,
): Promise<FieldErrors> {
  if (email === undefined || email === caller.email) return {};
  if (email === '') return { email: ['This field may not be blank.'] };
  const holder = await findUserByLogin(db, email);
  return holder && holder.id !== caller.id ? { email: ['Email already in use'] } : {};
}

export function updateProfile(db: Database, caller: Caller, change: Change): Promise<User> {
  return takeTurn(db, 'accounts', async (trx) => {
    refuseBadFields(await profileFaults(trx, caller, change));
    const before = found(await findUser(trx, caller.id), 'user');
    const after = { ...before, ...change };
    // The old address becomes free for someone else, so it cannot stay on as a username.
    if (before.username_key === before.email_key && after.email !== before.email) {
      after.username = after.email;
    }
    await trx
      .updateTable('users')
      .set({ ...change, username: after.username, ...keysOf(after) })
      .where('id', '=', caller.id)
      .execute();
    return presentUser(after);
  });
}
