// The copy off the machine, and processes that share no disk, against a real S3 server.
import { rmSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../../scripts/lib/postgres-server.js';
import { openBucket } from '../../src/adapters/bucket.ts';
import { readConfig } from '../../src/config/config.ts';
import { DAY, MINUTE } from '../../src/lib/clock.ts';
import { changeStatus, readStatus } from '../../src/modules/backups/offsite-status.ts';
import { settingsForThisTest, startApi } from '../support/api-process.ts';
import { backUp, placeForThisTest, restoreTo } from '../support/archives.ts';
import { ok } from '../support/client.ts';
import { newSpecial, offer } from '../support/offers.ts';
import { line, newImage, newOrder, newProduct, times } from '../support/records.ts';
import { startSeaweed } from '../support/seaweed-server.ts';
import { configure, ship } from '../support/shop-day.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

let store: Awaited<ReturnType<typeof startSeaweed>>;
beforeAll(async () => void (store = await startSeaweed()), 180_000);
afterAll(() => store.stop());

const inDays = (days: number) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10);
const backups = (shop: Shop) => ok(shop.owner.get('/api/backups/'));
const problems = async (shop: Shop) =>
  (await ok(shop.guest.get('/healthz'))).problems?.filter((code: string) =>
    code.startsWith('offsite'),
  ) ?? [];
const fetchPicture = (shop: Shop, { url }: { url: string }) =>
  ok(shop.guest.get(new URL(url).pathname));

async function copyAfter(shop: Shop, wait = 3 * MINUTE) {
  await shop.advance(wait);
  const now = new Date(shop.context.clock()).toISOString();
  await expect.poll(async () => (await backups(shop)).offsite?.copied_at).toBe(now);
  return now;
}

/** A shop whose first copy and first trial restore are done. */
async function copiedShop(more = {}) {
  const { line: connection, offsite } = await store.newPlace();
  const shop = await shopForThisTest({ ...offsite, ...more });
  await configure(shop, { email: 'shop@example.com' });
  const product = await newProduct(shop, { stock_quantity: 100_000 });
  const image = await newImage(shop, product);
  await copyAfter(shop);
  await expect.poll(async () => (await backups(shop)).offsite.checked_at).not.toBeNull();
  return {
    shop,
    product,
    image,
    connection,
    offsite,
    bucket: openBucket(readConfig(offsite).offsite!),
  };
}

test('a destroyed shop comes back from the store alone, with its orders and pictures, and gives no number twice', async () => {
  const { shop, product, image, offsite, bucket, connection } = await copiedShop();
  const sell = async (at: Shop) => ship(at, await newOrder(at, line(product)));
  const first = await sell(shop);
  connection.sentBytes = 0;
  const earlier = await copyAfter(shop);
  const sizes = await Promise.all(
    (await bucket.list('database/')).map(
      async (name) => (await bucket.get(`database/${name}`))!.size,
    ),
  );
  expect(sizes.at(-1), 'only the changes are sent').toBeLessThan(sizes[0] / 2);

  // Orders go on while a copy is taken.
  const kept = [first];
  let isCopied = false;
  const copying = copyAfter(shop, DAY).finally(() => (isCopied = true));
  while (!isCopied) kept.push(await newOrder(shop, line(product)));
  await copying;
  const second = await newImage(shop, product);
  await copyAfter(shop);
  const pictures = await Promise.all([image, second].map((each) => fetchPicture(shop, each)));
  const lost = await sell(shop);
  await shop.stop();
  rmSync(shop.env.DATA_DIR, { recursive: true });
  for (const name of await bucket.list(''))
    expect(await (await bucket.get(name))!.text()).toMatch(/^age-encryption\.org\/v1/);

  const place = { ...(await placeForThisTest()), ...offsite };
  await expect(restoreTo({ ...place, BACKUP_PASSPHRASE: 'not the right one' })).rejects.toThrow(
    /Nothing was restored.*does not open/,
  );
  expect(await restoreTo(place)).toContain('no number is given twice');
  const restored = await shopForThisTest({ DATA_DIR: place.DATA_DIR });
  expect((await ok(restored.owner.get('/orders/'))).map(({ key }) => key).sort()).toEqual(
    kept.map(({ key }) => key).sort(),
  );
  expect(await Promise.all([image, second].map((each) => fetchPicture(restored, each)))).toEqual(
    pictures,
  );
  const next = await sell(restored);
  expect(next.id).toBeGreaterThan(lost.id);
  expect(next.current_invoice).toBeGreaterThan(lost.current_invoice);

  const past = await placeForThisTest();
  await restoreTo({ ...past, ...offsite }, '--at', earlier);
  const older = await shopForThisTest(past);
  expect(await ok(older.owner.get('/orders/'))).toMatchObject([{ key: first.key }]);
  expect((await sell(older)).id, 'nor one of the first restore').toBeGreaterThan(next.id);
});

test('a store that is down stops no order, and the health check, the dashboard, the metrics and one mail say so', async () => {
  const { shop, product, connection } = await copiedShop({ METRICS_TOKEN: 'sample' });
  connection.isUp = false;
  await shop.advance(6 * MINUTE);
  await newOrder(shop, line(product));
  const alerts = async () =>
    (await ok(shop.owner.get('/mail/'))).filter(({ kind }) => kind === 'backup');
  await expect.poll(alerts).toHaveLength(1);
  expect(await problems(shop)).toEqual(['offsite_late']);
  expect((await backups(shop)).problem).toMatch(/6 minutes behind.*does not answer/);
  expect(
    String(await ok(shop.guest.get('/metrics', {}, { authorization: 'Bearer sample' }))),
  ).toContain('asswad_offsite_age_seconds 360');
  connection.isUp = true;
  await copyAfter(shop);
  expect([await problems(shop), (await alerts()).length]).toEqual([[], 1]);
});

test('the weekly trial finds a damaged copy, which is then made anew', async () => {
  const { shop, bucket, connection, offsite } = await copiedShop();
  const url = offsite.BACKUP_URL;
  await copyAfter(shop, 7 * DAY - 10 * MINUTE);
  await bucket.put(`database/${(await bucket.list('database/'))[0]}`, new Blob(['damaged']));
  // At the worst moment: changes to the damaged copy are on their way while the trial fails.
  let [isSending, isFound] = [false, false];
  connection.delay = async (request) => {
    if (!/\/database\/\d/.test(request)) return;
    const isTrial = request.startsWith('GET');
    isSending ||= !isTrial;
    await vi.waitUntil(() => (isTrial ? isSending : isFound), 90_000);
  };
  await shop.advance(20 * MINUTE);
  await expect.poll(async () => (await readStatus(shop.db.read, url))?.checkFailure).toBeDefined();
  isFound = true;
  await expect.poll(() => problems(shop)).toEqual(['offsite_bad']);
  await copyAfter(shop);
  await copyAfter(shop, 61 * MINUTE);
  await expect.poll(() => problems(shop)).toEqual([]);
});

test('after a long stop the trial waits for the copy, and what any process’s trial removed is sent again', async () => {
  const { shop, bucket, connection, offsite } = await copiedShop();
  const seen: string[] = [];
  connection.delay = async (request) => {
    if (!/\/database\/\d/.test(request)) return;
    // Time for a trial to begin, if it would.
    if (request.startsWith('PUT')) await setTimeout(3000);
    seen.push(request.split(' ')[0]);
  };
  const now = await copyAfter(shop, 8 * DAY);
  await expect.poll(async () => (await backups(shop)).offsite.checked_at).toBe(now);
  expect(seen[0]).toBe('PUT');

  connection.delay = async () => {};
  await copyAfter(shop);
  const pictures = await bucket.list('pictures/');
  await bucket.remove(`pictures/${pictures[0]}`);
  await changeStatus(shop.db, { url: offsite.BACKUP_URL, since: 0 }, { triedAt: 1 });
  await copyAfter(shop);
  expect(await bucket.list('pictures/')).toEqual(pictures);
});

test('a lost key is put back, and a shop that is behind its copy leaves that alone', async () => {
  const { shop, product, offsite, bucket } = await copiedShop();
  const [file, old] = [await backUp(shop), await placeForThisTest()];
  await bucket.remove('key.age');
  await newOrder(shop, line(product));
  await copyAfter(shop);
  await shop.stop();

  await restoreTo(old, file);
  const behind = await shopForThisTest({ ...old, ...offsite });
  await behind.advance(DAY);
  await expect.poll(async () => (await backups(behind)).problem).toContain('later orders');
  await behind.stop();
  await bucket.remove('numbers.age');
  expect(await restoreTo({ ...old, ...offsite }, '--overwrite')).toMatch(
    /: 1 order.*lacks the last numbers.*#10002/s,
  );
});

test('a new shop that is started by mistake leaves the old one’s copy alone', async () => {
  const { shop, offsite, bucket } = await copiedShop();
  await shop.stop();
  const [before, empty] = [await bucket.list(''), await shopForThisTest(offsite)];
  await expect.poll(async () => (await backups(empty)).problem).toContain('another shop’s copy');
  expect(await bucket.list('')).toEqual(before);
});

test('two processes on PostgreSQL share no disk, and are one shop while one is killed and started again', async () => {
  const [postgres, smtp] = [await startPostgres({ isDurable: false }), await startSmtpServer()];
  onTestFinished(async () => (postgres.stop(), void (await smtp.close())));
  const { offsite, pictures, line: connection } = await store.newPlace();
  const shared = {
    ...offsite,
    ...pictures,
    DATABASE_URL: `${postgres.url}/postgres`,
    SMTP_URL: smtp.url,
  };
  const settings = [await settingsForThisTest(shared), await settingsForThisTest(shared)];
  const apis = [await startApi(settings[0]), await startApi(settings[1])];
  const [one, other] = await Promise.all(apis.map((api) => api.signedIn()));
  const find = (shop: Shop, q: string) =>
    ok(shop.guest.get('/product/products/', { filter: { q }, lang: 'fr' }));

  expect(await find(other, 'dattes')).toEqual([]);
  await configure(one, { languages: ['en', 'fr'], price_visibility: 'full' });
  const product = await newProduct(one, { translations: { fr: { name: 'Dattes' } } });
  const image = await newImage(one, product);
  await newSpecial(one, [offer(product, { price: '4.00' })], {
    starts_on: inDays(-2),
    ends_on: inDays(2),
  });
  await expect
    .poll(() => find(other, 'dattes'))
    .toMatchObject([{ name: 'Dattes', special: { price: '4.00' } }]);
  const orders = await Promise.all(times(4, () => newOrder(one, line(product))));
  await apis[0].kill();
  rmSync(settings[0].DATA_DIR, { recursive: true });

  const bytes = await fetchPicture(other, image);
  orders.push(await newOrder(other, line(product)));
  const again = await (await startApi(settings[0])).signedIn();
  expect(await fetchPicture(again, image)).toEqual(bytes);
  expect(await find(again, 'dattes')).toMatchObject([{ stock_quantity: 95 }]);
  await expect
    .poll(() => smtp.received.some(({ subject }) => subject.endsWith(`order #${orders[4].id}`)))
    .toBe(true);

  connection.isUp = false;
  await newOrder(again, line(product));
  expect((await again.guest.get('/readyz')).status).toBe(200);
});

test('for PostgreSQL, the store gives back the pictures and the last numbers', async () => {
  const postgres = await startPostgres({ isDurable: false });
  onTestFinished(postgres.stop);
  const place = { ...(await placeForThisTest()), DATABASE_URL: `${postgres.url}/postgres` };
  const { shop, image, product, offsite } = await copiedShop(place);
  const bytes = await fetchPicture(shop, image);
  await shop.stop();
  rmSync(place.DATA_DIR, { recursive: true });
  expect(await restoreTo({ ...place, ...offsite })).toContain('Restored 1 picture');
  const restored = await shopForThisTest(place);
  expect(await fetchPicture(restored, image)).toEqual(bytes);
  expect((await newOrder(restored, line(product))).id).toBe(10_001);
});
