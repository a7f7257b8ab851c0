import type { Schemas, User } from '@asswad/sdk/types';
import { type Commit, type Queryable } from '../../db/database.ts';
import { acquireLock } from '../../db/locks.ts';
import { throwIfInvalid, type FieldErrors } from '../../lib/http-errors.ts';
import { caseless } from '../../lib/text.ts';
import type { Context } from '../context.ts';
import { mailVerificationLink } from './account-mail.ts';
import { validatePassword } from './password-rules.ts';
import { hashPassword } from './passwords.ts';
import { findUserByLogin, insertUser } from './queries.ts';
import { toUserJson } from './user-json.ts';

type Registration = Schemas['Registration'];

export async function validateRegistration(
  db: Queryable,
  { username, email, password }: Partial<Registration>,
): Promise<FieldErrors> {
  const fieldErrors = await validatePassword(password, { username, email });
  if (username && (await findUserByLogin(db, username))) {
    fieldErrors.username = [{ code: 'taken', message: 'Username already exists' }];
  } else if (
    username &&
    email &&
    caseless(username).includes('@') &&
    caseless(username) !== caseless(email)
  ) {
    // Otherwise anyone could take another person's address as a name, and block their sign-in.
    fieldErrors.username = [
      { code: 'invalid', message: 'A username with an @ must be your own email address.' },
    ];
  }
  if (email && (await findUserByLogin(db, email)))
    fieldErrors.email = [{ code: 'taken', message: 'Email already in use' }];
  return fieldErrors;
}

export async function register(
  context: Context,
  registration: Registration,
  commit: Commit<User>,
): Promise<User> {
  const { db, clock, apiUrl } = context;
  const { password, ...details } = registration;
  throwIfInvalid(await validateRegistration(db.read, registration));
  const password_hash = await hashPassword(password);
  return commit(async (trx) => {
    await acquireLock(trx, 'accounts');
    // Someone may have taken the name while the password was being hashed.
    throwIfInvalid(await validateRegistration(trx, registration));
    const user = await insertUser(trx, {
      ...details,
      password_hash,
      joined_at: clock(),
      is_owner: 0,
    });
    await mailVerificationLink(trx, context, user);
    return toUserJson(user, apiUrl);
  });
}
