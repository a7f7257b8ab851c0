// A file uploaded, previewed and applied through the API, in an empty shop.
import { setTimeout as sleep } from 'node:timers/promises';
import { readFileSync, rmSync } from 'node:fs';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { startPostgres } from '../scripts/lib/postgres-server.js';
import { newSettings } from '../scripts/lib/product.js';
import { fromRoot } from '../scripts/lib/project.js';

const PASSWORD = 'a long sample phrase';
const SIZES = [
  { products: 2000, seconds: 2 },
  { products: 20_000, seconds: 15 },
];

/** @typedef {import('./figures.js').Figure} Figure */
/** @typedef {{ id: number, access: string, status: string, products: number }} Answer */

/** @type {(products: number) => FormData} */
function priceList(products) {
  const rows = Array.from({ length: products }, (_, n) => {
    const former = n % 3 === 0 ? '99.00' : '';
    return `S${n},Sample product ${n},Aisle ${n % 40},${1 + (n % 50)}.99,${former},${n % 90},A sample description of product ${n}.`;
  });
  const form = new FormData();
  const text = ['SKU,Name,Category,Price,Former price,Stock,Description', ...rows].join('\n');
  form.append('file', new File([text], 'products.csv'));
  return form;
}

/** @type {(api: string, products: number) => Promise<number>} */
async function secondsToImport(api, products) {
  /** @type {Record<string, string>} */
  const headers = {};
  /** @type {(method: string, path: string, body?: FormData | URLSearchParams) => Promise<Answer>} */
  async function call(method, path, body) {
    const response = await fetch(api + path, { method, headers, body });
    if (!response.ok) throw new Error(`${path} answered ${await response.text()}`);
    /** @type {unknown} */
    const answer = await response.json();
    return /** @type {Answer} */ (answer);
  }
  const owner = new URLSearchParams({ username: 'owner', password: PASSWORD });
  headers.authorization = `Bearer ${(await call('POST', '/api/token/', owner)).access}`;

  const form = priceList(products);
  const before = performance.now();
  const path = `/product/imports/${(await call('POST', '/product/imports/', form)).id}/`;
  let made = await call('POST', `${path}apply/`);
  while (made.status === 'running') made = await sleep(25).then(() => call('GET', path));
  if (made.status !== 'done' || made.products !== products) throw new Error('The import failed.');
  return (performance.now() - before) / 1000;
}

/**
 * Starts the server itself, since its peak memory is read by its process id, as Linux reports it.
 * @type {(engine: string, DATABASE_URL: string, size: { products: number, seconds: number }) => Promise<Figure[]>}
 */
async function measureOn(engine, DATABASE_URL, { products, seconds }) {
  const own = { DATABASE_URL, ADMIN_PASSWORD: PASSWORD, SAMPLE_DATA: '0', LOG_LEVEL: 'warn' };
  const settings = await newSettings(own);
  const server = spawn(process.execPath, [fromRoot('server/dist/main.js'), '--api-only'], {
    env: { ...process.env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const closed = once(server, 'close');
  try {
    await Promise.race([once(server.stdout, 'data'), closed]);
    const name = `${engine}: import of ${products.toLocaleString('en-CA')}`;
    const value = await secondsToImport(`http://localhost:${settings.API_PORT}`, products);
    const time = { name, value, unit: 's', most: seconds };
    if (process.platform !== 'linux') return [time];
    const status = readFileSync(`/proc/${String(server.pid)}/status`, 'utf8');
    const peak = Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024;
    return [time, { name: `${name}, memory`, value: peak, unit: 'MB', most: 500 }];
  } finally {
    server.kill();
    await closed;
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}

/** @returns {Promise<Figure[]>} */
export async function measureImport() {
  const figures = [];
  for (const size of SIZES) {
    figures.push(...(await measureOn('SQLite', '', size)));
    const postgres = await startPostgres({ isDurable: true });
    const measuring = measureOn('PostgreSQL', `${postgres.url}/postgres`, size);
    figures.push(...(await measuring.finally(postgres.stop)));
  }
  return figures;
}
