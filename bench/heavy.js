// What staff's heavy work, and the worst files, cost shoppers in waiting and the shop in memory.
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { strToU8, zipSync } from 'fflate';
import sharp from 'sharp';
import { median } from './figures.js';
import { priceList } from './import.js';
import { USUAL, withLargeShop } from './large-shop.js';
import { createShoppers } from './shoppers.js';

/** @typedef {import('./figures.js').Figure} Figure */
/** @typedef {(method: string, path: string, body?: FormData | object) => Promise<string>} Call */

/** @type {(name: string, bytes: Uint8Array | string, more?: Record<string, string>) => FormData} */
function upload(name, bytes, more = {}) {
  const form = new FormData();
  for (const [field, value] of Object.entries(more)) form.append(field, value);
  form.append(name, new File([Buffer.from(bytes)], 'file'));
  return form;
}

/** @type {(width: number, height: number) => import('sharp').Sharp} */
const plain = (width, height) =>
  sharp({ create: { width, height, channels: 3, background: '#f2a516' } }).withMetadata({
    orientation: 6,
  });

const STRAY_CELL = zipSync({
  'xl/workbook.xml': strToU8('<workbook/>'),
  'xl/worksheets/sheet1.xml': strToU8(
    '<worksheet><sheetData><row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData></worksheet>',
  ),
});

/** @returns {Promise<Record<string, (call: Call) => Promise<unknown>>>} */
async function listWork() {
  /** @type {(bytes: Buffer, count?: number) => (call: Call) => Promise<unknown>} */
  const photos =
    (bytes, count = 1) =>
    (call) =>
      Promise.all(
        Array.from({ length: count }, () =>
          call('POST', '/product/images/', upload('image', bytes, { product: '1' })),
        ),
      );
  /** @type {(form: FormData) => (call: Call) => Promise<string>} */
  const preview = (form) => (call) => call('POST', '/product/imports/', form);
  const search = `/product/products/?range=[0,7]&filter=${encodeURIComponent('{"q":"rice"}')}`;
  /** @type {(change: object) => (call: Call) => Promise<unknown>} */
  const searchAfter = (change) => (call) =>
    call('PATCH', '/product/products/2/', change).then(() => call('GET', search));
  return {
    'a photo': photos(await plain(4000, 3000).jpeg().toBuffer()),
    'an export': (call) => call('GET', '/product/export/'),
    'an import of 2,000': async (call) => {
      const path = `/product/imports/${/"id":(\d+)/.exec(await preview(priceList(2000))(call))?.[1] ?? ''}/`;
      for (let state = await call('POST', `${path}apply/`); state.includes('"running"');)
        state = await sleep(100).then(() => call('GET', path));
    },
    'an invoice': (call) => call('GET', `/orders/${USUAL.orders}/invoice/`),
    'a flyer': (call) => call('GET', '/specials/1/flyer/picture/'),
    '200 sitemaps': async (call) => {
      for (let n = 0; n < 200; n += 1) await call('GET', '/sitemap.xml');
    },
    'a search after a new name': searchAfter({ name: 'Sample Sumac' }),
    'a search after a new price': searchAfter({ price: '3.33' }),
    '3 JPEGs of 100 MP': photos(await plain(10_000, 10_000).jpeg().toBuffer(), 3),
    'a progressive one of 17': photos(
      await plain(4250, 4000).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
    ),
    'a WebP of 17': photos(
      await plain(4250, 4000).ensureAlpha(0.5).webp({ lossless: true }).toBuffer(),
    ),
    'an AVIF of 9': photos(await plain(3000, 3000).avif({ effort: 0 }).toBuffer()),
    'a PNG of 25': photos(await plain(5000, 5000).ensureAlpha().png().toBuffer()),
    'a stray cell': preview(upload('file', STRAY_CELL)),
    '20 million commas': preview(upload('file', ','.repeat(20_000_000))),
    '99,999 rows': preview(priceList(99_999)),
    '50,000 rows': preview(priceList(50_000)),
  };
}

/** @returns {Promise<Figure[]>} */
export async function measureHeavy() {
  /** @type {Figure[]} */
  const figures = [];
  const work = await listWork();
  await withLargeShop('SQLite', { ...USUAL, capMegabytes: 512 }, async (shop) => {
    await createShoppers(shop.apiUrl);
    const browser = await startBrowsing(shop.apiUrl);
    /** @type {Call} */
    async function call(method, path, body) {
      const isJson = body !== undefined && !(body instanceof FormData);
      const headers = { ...shop.asOwner, ...(isJson && { 'content-type': 'application/json' }) };
      const answer = await fetch(shop.apiUrl + path, {
        method,
        headers,
        body: isJson ? JSON.stringify(body) : body,
      });
      const text = await answer.text();
      if (answer.status === 400) console.log(`Refused: ${text}`);
      else if (!answer.ok) throw new Error(`${path} answered ${text}`);
      return text;
    }
    // The first edit after a start also compiles its checks.
    await call('PATCH', '/product/products/2/', { description: 'Sample' });
    for (const [name, run] of Object.entries(work)) {
      await browser.take();
      await sleep(1500);
      const usual = median(await browser.take());
      let megabytes = 0;
      const sampling = setInterval(
        () => (megabytes = Math.max(megabytes, shop.wholeMegabytes())),
        20,
      );
      await run(call).finally(() => clearInterval(sampling));
      const slowest = Math.max(usual, ...(await browser.take()));
      figures.push(
        {
          name: `${name}: slowest page (${Math.round(slowest)} ms)`,
          value: slowest / usual,
          unit: '×',
          most: 25,
        },
        {
          name: `${name}: memory`,
          value: Math.max(megabytes, shop.wholeMegabytes()),
          unit: 'MB',
          most: 512,
        },
      );
    }
    await browser.stop();
  });
  return figures;
}

/**
 * A shopper who asks for a page every 5 ms, in a thread, so that this one's work does not hold up the clock.
 * @param {string} apiUrl
 */
async function startBrowsing(apiUrl) {
  const thread = new Worker(
    `const { parentPort, workerData } = require('node:worker_threads');
    const times = [];
    parentPort.on('message', () => parentPort.postMessage(times.splice(0)));
    (async () => {
      for (let page = 0; ; page = (page + 8) % 400) {
        const before = performance.now();
        await (await fetch(workerData + '/product/products/?range=[' + page + ',' + (page + 7) + ']')).arrayBuffer();
        times.push(performance.now() - before);
        await new Promise((go) => setTimeout(go, 5));
      }
    })();`,
    { eval: true, workerData: apiUrl },
  );
  await sleep(2000);
  return {
    stop: () => thread.terminate(),
    /** @returns {Promise<number[]>} the times since it was last asked */
    take: () => new Promise((resolve) => thread.once('message', resolve).postMessage('take')),
  };
}
