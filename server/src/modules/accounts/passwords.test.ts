import { expect, test } from 'vitest';
import { hashPassword, passwordMatches } from './passwords.ts';

test('a password is hashed with Argon2id at OWASP’s cost, however its accents are typed', async () => {
  const stored = await hashPassword('crème brûlée');
  expect(stored).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/);
  expect(await passwordMatches('crème brûlée'.normalize('NFD'), stored)).toBe(true);
  expect(await passwordMatches('creme brulee', stored)).toBe(false);
});
