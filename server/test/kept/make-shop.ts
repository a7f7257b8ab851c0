// Keeps a small sample shop as this version stores it, in a new folder `schema-<version>`.
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import sharp from 'sharp';
import { freePort } from '../../../scripts/lib/ports.js';
import { createLogger } from '../../src/adapters/logger.ts';
import { startShop } from '../../src/app/start-shop.ts';
import { readConfig } from '../../src/config/config.ts';
import { SCHEMA_VERSION } from '../../src/db/migrate.ts';
import { writeBackup } from '../../src/modules/backups/write-backup.ts';

const NOW = '2027-01-11T08:00-05:00';
const password = 'a long sample phrase';

const folder = join(import.meta.dirname, `schema-${SCHEMA_VERSION}`);
// Fails if it exists: what has been kept is never made again.
mkdirSync(folder);
const config = readConfig({
  DATA_DIR: mkdtempSync(join(tmpdir(), 'asswad-')),
  API_PORT: String(await freePort()),
  ADMIN_PASSWORD: password,
  SAMPLE_DATA: '0',
});
const options = { clock: () => Date.parse(NOW), log: createLogger('warn'), withApps: false };
const { context, stop } = await startShop(config, options);

let token = '';
async function call(method: string, path: string, body?: object): Promise<any> {
  const isForm = body instanceof FormData;
  const response = await fetch(`http://127.0.0.1:${config.api.port}${path}`, {
    method,
    body: isForm ? body : JSON.stringify(body),
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(!isForm && { 'content-type': 'application/json' }),
    },
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}
const post = (path: string, body: object) => call('POST', path, body);

const shopper = { name: 'Sample Shopper', email: 'shopper@example.com' };
await post('/api/user/register/', {
  username: 'sample',
  password,
  email: shopper.email,
  first_name: 'Sample',
  last_name: 'Shopper',
});
await post('/contact/', { ...shopper, message: 'A sample message' });
token = (await post('/api/token/', { username: 'owner', password })).access;
await call('PATCH', '/api/settings/', { province: 'ON', currency: 'CAD' });
await post('/product/categories/', { name: 'Sample aisle' });
const usual = { category: 1, price: '5.00', stock_quantity: 20 };
await post('/product/products/', { ...usual, name: 'Sample soap', tax_codes: ['HST'] });
await post('/product/products/', { ...usual, name: 'Sample dates تمر' });
await post('/product/attributes/', { product: 2, name: '1 lb', price: '7.00' });
const plain = sharp({ create: { width: 200, height: 150, channels: 3, background: '#f2a516' } });
const upload = new FormData();
upload.set('product', '1');
upload.set('image', new File([await plain.jpeg().toBuffer()], 'sample.jpg'));
await post('/product/images/', upload);
for (const table of ['categories', 'products'] as const)
  await context.db.write.updateTable(table).set({ is_sample: 1 }).execute();

for (const quantity of [1, 2]) {
  await post('/place_order/', {
    ...shopper,
    contact_number: '416-555-0142',
    shipping_address: '1 Sample Street, Toronto',
    order_items: [
      { product: 1, quantity },
      { product: 2, attribute: 1, quantity },
    ],
  });
}
const { total_amount } = await call('PATCH', '/orders/1/', { status: 'shipped' });
await post('/orders/1/delivered/', { amount: total_amount });

const answers: Record<string, unknown> = {};
for (const path of [
  '/api/settings/',
  '/api/users/',
  '/contact/',
  '/orders/',
  '/product/categories/',
  '/product/products/',
])
  answers[path] = await call('GET', path);
const text = JSON.stringify({ now: NOW, answers }, null, 2);
writeFileSync(join(folder, 'answers.json'), text.replaceAll(config.api.url, '{api}'));

await writeBackup(context, join(folder, 'backup.tar.gz'));
await stop();
cpSync(context.pictureDir, join(folder, 'data', 'pictures'), { recursive: true });
// Small pages, since most tables hold next to nothing.
const stored = new Sqlite(join(config.dataDir, 'shop.sqlite'));
stored.pragma('page_size = 512');
stored.prepare('vacuum into ?').run(join(folder, 'data', 'shop.sqlite'));
stored.close();
rmSync(config.dataDir, { recursive: true });
