import { randomUUID } from 'node:crypto';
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

/** Takes as long without an account as with one, so that timing does not tell which exist. */
export async function passwordMatches(
  password: string,
  stored: string | undefined,
): Promise<boolean> {
  return verify(stored ?? (await nobodysHash()), normalized(password));
}
