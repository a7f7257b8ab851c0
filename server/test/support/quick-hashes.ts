// The API tests hash thousands of passwords, and none of them is about the cost of that.
import { vi } from 'vitest';

vi.mock('@node-rs/argon2', async (original) => {
  const { hash, verify } = await original<typeof import('@node-rs/argon2')>();
  return { verify, hash: (password: string) => hash(password, { memoryCost: 64, timeCost: 1 }) };
});
