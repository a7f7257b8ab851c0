// The built server, in a process of its own, on a shop of made-up rows.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { startPostgres } from '../scripts/lib/postgres-server.js';
import { newSettings } from '../scripts/lib/product.js';
import { fromRoot, run } from '../scripts/lib/project.js';

const PASSWORD = 'a long sample phrase';

export const USUAL = { products: 2000, customers: 2000, orders: 10_000 };
export const TENFOLD = { products: 20_000, customers: 20_000, orders: 100_000 };
export const ENGINES = /** @type {const} */ (['SQLite', 'PostgreSQL']);

/**
 * @typedef {(typeof ENGINES)[number]} Engine
 * @typedef {{ products: number, customers: number, orders: number, capMegabytes?: number }} Size The cap is the kernel's, on each process's data.
 * @typedef {object} LargeShop
 * @property {string} apiUrl
 * @property {Record<string, string>} asOwner headers
 * @property {() => number} megabytes the server's resident memory
 * @property {() => number} wholeMegabytes with its worker's, counting what they share once; on Linux only
 * @property {() => Promise<number>} restart gives the seconds until it answered
 */

/** @type {(pid: string, kind?: string) => number} */
function readWholeMegabytes(pid, kind = 'VmRSS') {
  try {
    const read = (/** @type {string} */ file) => readFileSync(`/proc/${pid}/${file}`, 'utf8');
    const kilobytes = Number(new RegExp(`${kind}:\\s*(\\d+)`).exec(read('status'))?.[1] ?? 0);
    const children = read(`task/${pid}/children`).split(' ').filter(Boolean);
    return (
      kilobytes / 1024 +
      children.reduce((sum, each) => sum + readWholeMegabytes(each, 'RssAnon'), 0)
    );
  } catch {
    // It has just ended.
    return 0;
  }
}

/** @param {Record<string, string> & Record<'DATA_DIR' | 'API_PORT', string>} settings */
async function startServer(settings, capMegabytes = 0) {
  const logFile = join(settings.DATA_DIR, 'log');
  const log = openSync(logFile, 'a');
  const before = performance.now();
  const cap = capMegabytes ? `ulimit -d ${capMegabytes * 1024} && ` : '';
  const command = [process.execPath, fromRoot('server/dist/main.js'), 'start'];
  const child = spawn('sh', ['-c', `${cap}exec "$@"`, 'sh', ...command], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', log, log],
  });
  const exited = once(child, 'exit');
  const health = `http://127.0.0.1:${settings.API_PORT}/healthz`;
  while (
    !(await fetch(health).then(
      ({ ok }) => ok,
      () => false,
    ))
  ) {
    if (child.exitCode !== null) throw new Error(readFileSync(logFile, 'utf8'));
    await sleep(20);
  }
  return {
    seconds: (performance.now() - before) / 1000,
    megabytes: () => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(child.pid)])) / 1024,
    wholeMegabytes: () => readWholeMegabytes(String(child.pid)),
    async stop() {
      child.kill('SIGTERM');
      await exited;
    },
  };
}

/**
 * The settings are the defaults, a log line for each request included, but with no rate limits.
 * @template Result
 * @param {Engine} engine
 * @param {Size} size
 * @param {(shop: LargeShop) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
export async function withLargeShop(engine, { products, customers, orders, capMegabytes }, use) {
  const postgres = engine === 'PostgreSQL' ? await startPostgres({ isDurable: true }) : undefined;
  const settings = await newSettings({
    DATABASE_URL: postgres ? `${postgres.url}/postgres` : '',
    ADMIN_PASSWORD: PASSWORD,
    SAMPLE_DATA: '0',
    RATE_LIMITS: 'off',
  });
  /** @type {Awaited<ReturnType<typeof startServer>> | undefined} */
  let server;
  try {
    if (!run(`tsx server/sample/large-shop.ts ${products} ${customers} ${orders}`, settings))
      throw new Error('The large shop was not made.');
    server = await startServer(settings, capMegabytes);
    const apiUrl = `http://127.0.0.1:${settings.API_PORT}`;
    const body = new URLSearchParams({ username: 'owner', password: PASSWORD });
    /** @type {unknown} */
    const tokens = await (await fetch(`${apiUrl}/api/token/`, { method: 'POST', body })).json();
    return await use({
      apiUrl,
      asOwner: { authorization: `Bearer ${/** @type {{ access: string }} */ (tokens).access}` },
      megabytes: () => server?.megabytes() ?? NaN,
      wholeMegabytes: () => server?.wholeMegabytes() ?? NaN,
      async restart() {
        await server?.stop();
        server = await startServer(settings, capMegabytes);
        return server.seconds;
      },
    });
  } finally {
    await server?.stop();
    postgres?.stop();
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}
