import { randomInt, randomUUID } from 'node:crypto';
import { hash, verify } from '@node-rs/argon2';
import { lazy } from '../../lib/collections.ts';

// The library's algorithm is Argon2id; these costs are OWASP's minimum for it.
const COSTS = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

// Keyboards differ in how they spell an accented letter.
const normalized = (password: string): string => password.normalize('NFKC');

export function hashPassword(password: string): Promise<string> {
  return hash(normalized(password), COSTS);
}

const nobodysHash = lazy(() => hashPassword(randomUUID()));

/** Takes as long without a password as with one, so that timing does not tell which accounts exist. */
export async function passwordMatches(password: string, stored = ''): Promise<boolean> {
  return verify(stored || (await nobodysHash()), normalized(password));
}

/** About 79 bits, without the characters that are mistaken for each other. */
export function generatePassword(): string {
  const alphabet = 'abcdefghjkmnpqrstuvwxyz23456789';
  const group = (): string =>
    Array.from({ length: 4 }, () => alphabet.charAt(randomInt(alphabet.length))).join('');
  return Array.from({ length: 4 }, group).join('-');
}
