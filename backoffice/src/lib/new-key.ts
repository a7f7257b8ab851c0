/** For an Idempotency-Key. Unlike randomUUID, it works over plain HTTP. */
export const newKey = (): string =>
  crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '0');
