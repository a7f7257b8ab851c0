import type { Schemas, User } from '@asswad/sdk/types';
import { type Queryable } from '../../db/database.ts';
import { withLock } from '../../db/locks.ts';
import { flag } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { isSameAddress } from '../../lib/contacts.ts';
import { fieldError, throwIfInvalid, type FieldErrors } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { mailUndoLink, mailVerificationLink } from './account-mail.ts';
import { voidCodes } from './one-time-codes.ts';
import { findUserByLogin, requireUser, updateDetails } from './queries.ts';
import { toUserJson } from './user-json.ts';

type Change = Schemas['ProfileChange'];

export async function validateProfile(
  db: Queryable,
  caller: Caller,
  { email }: Change,
): Promise<FieldErrors> {
  if (email === undefined || email === caller.email) return {};
  if (email === '') return fieldError('email', 'required', 'This field may not be blank.');
  const holder = await findUserByLogin(db, email);
  return holder && holder.id !== caller.id
    ? fieldError('email', 'taken', 'Email already in use')
    : {};
}

export function updateProfile(context: Context, caller: Caller, change: Change): Promise<User> {
  return withLock(context.db, 'accounts', async (trx) => {
    throwIfInvalid(await validateProfile(trx, caller, change));
    const before = await requireUser(trx, caller.id);
    const after = { ...before, ...change };
    // The old address becomes free for someone else, so it cannot stay on as a username.
    if (before.username_key === before.email_key && after.email !== before.email) {
      after.username = after.email;
    }
    if (!isSameAddress(after.email, before.email)) {
      await mailUndoLink(trx, context, before);
      after.is_email_verified = 0;
      await voidCodes(trx, caller.id);
      await mailVerificationLink(trx, context, after);
    }
    const { username, is_email_verified } = after;
    const user = await updateDetails(trx, before, {
      ...change,
      username,
      is_email_verified,
      hand_slaughtered_only: flag(change.hand_slaughtered_only),
    });
    return toUserJson(user, context.apiUrl);
  });
}
