import { createServer } from 'node:net';

// Below the ports that the system hands to outgoing connections, and in a block for this process,
// so that nothing takes a port between our finding it free and using it.
const BLOCK = 40;
const first = 12_000 + (process.pid % 499) * BLOCK;
let handedOut = 0;

/** @returns {Promise<number>} */
export async function freePort() {
  for (let tries = 0; tries < BLOCK; tries += 1) {
    const port = first + (handedOut++ % BLOCK);
    /** @type {boolean} */
    const isFree = await new Promise((resolve) => {
      const probe = createServer().once('error', () => resolve(false));
      probe.listen(port, '127.0.0.1', () => probe.close(() => resolve(true)));
    });
    if (isFree) return port;
  }
  throw new Error('No port is free.');
}
