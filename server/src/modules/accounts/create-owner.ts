import { randomInt } from 'node:crypto';
import { takeTurn, type Queryable } from '../../db/database.ts';
import type { Context } from '../context.ts';
import { hashPassword } from './passwords.ts';
import { insertUser } from './queries.ts';

export interface OwnerAccount {
  username: string;
  isNew: boolean;
  /** Set only where it was made up just now; it is stored nowhere. */
  generatedPassword?: string;
}

/** About 79 bits, without the characters that are mistaken for each other. */
function generatePassword(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const group = (): string =>
    Array.from({ length: 4 }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
  return Array.from({ length: 4 }, group).join('-');
}

export async function findOwner(db: Queryable): Promise<OwnerAccount | undefined> {
  const owner = await db
    .selectFrom('users')
    .select('username')
    .where('is_owner', '=', 1)
    .orderBy('id')
    .executeTakeFirst();
  return owner && { username: owner.username, isNew: false };
}

/** Makes the owner's account unless the shop has one. */
export async function ensureOwner(
  { db, clock }: Context,
  username: string,
  givenPassword: string | undefined,
): Promise<OwnerAccount> {
  const password = givenPassword ?? generatePassword();
  const password_hash = await hashPassword(password);
  return takeTurn(db, 'accounts', async (trx) => {
    const existing = await findOwner(trx);
    if (existing) return existing;
    await insertUser(trx, {
      username,
      email: username.includes('@') ? username : '',
      first_name: '',
      last_name: '',
      password_hash,
      joined_at: clock(),
      is_owner: 1,
    });
    return { username, isNew: true, generatedPassword: givenPassword ? undefined : password };
  });
}
