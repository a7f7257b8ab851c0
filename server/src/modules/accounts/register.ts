import type { FieldErrors, Schemas, User } from '@asswad/sdk/types';
import { takeTurn, type Queryable } from '../../db/database.ts';
import { refuseBadFields } from '../../lib/refusals.ts';
import { caseless } from '../../lib/text.ts';
import type { Context } from '../context.ts';
import { hashPassword } from './passwords.ts';
import { presentUser } from './present.ts';
import { findUserByLogin, insertUser } from './queries.ts';

type Registration = Schemas['Registration'];

export async function registrationFaults(
  db: Queryable,
  { username, email }: Partial<Registration>,
): Promise<FieldErrors> {
  const faults: FieldErrors = {};
  if (username && (await findUserByLogin(db, username))) {
    faults.username = ['Username already exists'];
  } else if (
    username &&
    email &&
    caseless(username).includes('@') &&
    caseless(username) !== caseless(email)
  ) {
    // Otherwise anyone could take another person's address as a name, and block their sign-in.
    faults.username = ['A username with an @ must be your own email address.'];
  }
  if (email && (await findUserByLogin(db, email))) faults.email = ['Email already in use'];
  return faults;
}

export async function register({ db, clock }: Context, registration: Registration): Promise<User> {
  const { password, ...details } = registration;
  const password_hash = await hashPassword(password);
  return takeTurn(db, 'accounts', async (trx) => {
    refuseBadFields(await registrationFaults(trx, registration));
    return presentUser(
      await insertUser(trx, { ...details, password_hash, joined_at: clock(), is_owner: 0 }),
    );
  });
}
