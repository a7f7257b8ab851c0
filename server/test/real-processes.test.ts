import { sql } from 'kysely';
// What the shop promises when its process, its database or its disk fails, and when there are two of it.
import { readFileSync } from 'node:fs';
import Sqlite from 'better-sqlite3';
import pg from 'pg';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../scripts/lib/ports.js';
import { startPostgres } from '../../scripts/lib/postgres-server.js';
import { findPostgres } from '../../scripts/lib/programs.js';
import {
  applyMigrations,
  inSchemaTransaction,
  readSchemaVersion,
  SCHEMA_VERSION,
} from '../src/db/migrate.ts';
import { runSql, transact } from '../src/db/database.ts';
import { connect } from '../src/db/open.ts';
import { startReceiver } from './support/receiver.ts';
import { settingsForThisTest, startApi } from './support/api-process.ts';
import { ok, type Answer, type Client } from './support/client.ts';
import { FAR_AHEAD, newEid } from './support/offers.ts';
import {
  line,
  newImage,
  newOrder,
  newProduct,
  orderOf,
  statusCounts,
  stockOf,
  times,
} from './support/records.ts';
import { configure, windowsOf } from './support/shop-day.ts';
import { PASSWORD, type Shop } from './support/shop.ts';
import { startSmtpServer } from './support/smtp-server.ts';

const STOCK = 100_000;

const twoProducts = async (shop: Shop) => [
  await newProduct(shop, { stock_quantity: STOCK }),
  await newProduct(shop, { stock_quantity: STOCK }),
];
const checkOut = (guest: Client, products: any[]) =>
  guest.post('/place_order/', orderOf(...products.map((product) => line(product, 2))));
const placedIn = (answers: Answer[]) =>
  answers.filter(({ status }) => status === 201).map(({ body }) => body);

/** Every answered order is there, every order is whole, and the stock has fallen by what they hold. */
async function expectBalance(shop: Shop, products: any[], answered: any[]) {
  const orders: any[] = await ok(shop.owner.get('/orders/'));
  const totals = new Map(orders.map(({ id, total_amount }) => [id, total_amount]));
  expect(answered.filter(({ id, total_amount }) => totals.get(id) !== total_amount)).toEqual([]);
  expect(new Set(answered.map(({ id }) => id)).size).toBe(answered.length);
  expect(orders.filter(({ items, history }) => items.length !== 2 || !history[0])).toEqual([]);
  for (const product of products)
    expect(await stockOf(shop, product)).toBe(STOCK - 2 * orders.length);
  const mail: any[] = await ok(shop.owner.get('/mail/'));
  expect(mail.filter(({ kind }) => kind === 'confirmation')).toHaveLength(orders.length);
  return orders;
}

async function killAmidCheckouts(settings: Record<string, string>, rounds: number) {
  let api = await startApi(settings);
  const products = await twoProducts(await api.signedIn());
  const answered: any[] = [];
  let cutOff = 0;
  for (let round = 0; round < rounds; round += 1) {
    const [{ guest, kill }, enough] = [api, answered.length + 1 + round];
    async function keepBuying() {
      for (;;) {
        answered.push(await ok(checkOut(guest, products)));
        // The delay moves the moment of death through the others' transactions.
        if (answered.length === enough) setTimeout(kill, round % 7);
      }
    }
    const ends = await Promise.all(times(6, () => keepBuying().catch((error) => error)));
    // Each ended by losing its connection, and none by a refusal.
    cutOff += ends.filter((error) => error instanceof TypeError).length;
    await kill();
    api = await startApi(settings);
  }
  expect(cutOff).toBe(6 * rounds);
  await expectBalance(await api.signedIn(), products, answered);
}

test('SIGKILL amid checkouts, 20 times, loses no answered order and leaves stock in balance', async () => {
  await killAmidCheckouts(await settingsForThisTest(), 20);
}, 300_000);

test('a full disk gives a clear error and no half order, and the shop can still be browsed', async () => {
  const settings = await settingsForThisTest();
  const full = await startApi(settings, 4000);
  const products = await twoProducts(await full.signedIn());
  const answers: Answer[] = [];
  while (answers.length < 2000 && (statusCounts(answers)[503] ?? 0) < 6)
    answers.push(...(await Promise.all(times(3, () => checkOut(full.guest, products)))));

  expect(Object.keys(statusCounts(answers))).toEqual(['201', '503']);
  const { body, headers } = answers.find(({ status }) => status === 503)!;
  expect(body).toEqual({
    code: 'unavailable',
    detail: 'The shop could not save this: its disk is full or failing. Please try again later.',
    request_id: headers.get('x-request-id'),
  });
  await expect.poll(full.output).toMatch(new RegExp(`${body.request_id}.*SQLITE_(IOERR|FULL)`));
  expect(await ok(full.guest.get('/product/products/'))).toHaveLength(2);

  await full.kill();
  const shop = await (await startApi(settings)).signedIn();
  const placed = placedIn(answers);
  expect(await expectBalance(shop, products, placed)).toHaveLength(placed.length);
  await ok(checkOut(shop.guest, products));
});

test('data from a newer version is refused, and not a byte of it changes', async () => {
  const settings = await settingsForThisTest();
  await (await startApi(settings)).kill();
  const file = `${settings.DATA_DIR}/shop.sqlite`;
  new Sqlite(file).exec('insert into migrations select max(version) + 1 from migrations').close();
  const before = readFileSync(file);
  await expect(startApi(settings)).rejects.toThrow(/written by a newer version of the shop/);
  expect(readFileSync(file).equals(before)).toBe(true);
});

// Where PostgreSQL is missing, `npm test` says so.
describe.runIf(findPostgres())('on PostgreSQL', () => {
  let server: Awaited<ReturnType<typeof startPostgres>> | undefined;
  afterAll(() => server?.stop());

  async function settingsOn(database: string, own = {}) {
    server ??= await startPostgres({ isDurable: false });
    const admin = new pg.Client(`${server.url}/postgres`);
    await admin.connect();
    await admin.query(`create database ${database}`).finally(() => admin.end());
    return settingsForThisTest({ DATABASE_URL: `${server.url}/${database}`, ...own });
  }

  test('SIGKILL amid checkouts loses no answered order', async () => {
    await killAmidCheckouts(await settingsOn('killed'), 4);
  });

  test('a restart under load gives 503s, and the shop recovers by itself', async () => {
    const api = await startApi(await settingsOn('restarted'));
    const shop = await api.signedIn();
    const products = await twoProducts(shop);
    const calls = [
      ...times(3, () => () => checkOut(api.guest, products)),
      () => api.guest.get('/product/products/', { range: [0, 7] }),
      () => api.guest.get(`/product/products/${products[0].id}/`),
      () => api.guest.get('/product/products/', { filter: { q: 'dates' } }),
      () => api.guest.get('/readyz'),
      () => api.guest.get('/healthz'),
    ];
    const [answers, latest]: [Answer[], number[]] = [[], []];
    let isOver = false;
    const load = Promise.all(
      calls.map(async (call, index) => {
        while (!isOver) {
          const answer = await call();
          answers.push(answer);
          latest[index] = answer.status;
        }
      }),
    );
    const WELL = [201, 201, 201, 200, 200, 200, 200, 200];
    try {
      await expect.poll(() => latest).toEqual(WELL);
      for (const mode of ['fast', 'immediate'] as const) {
        // So that the caches are being filled again when the database goes.
        await ok(shop.owner.patch(`/product/products/${products[0].id}/`, { description: mode }));
        server!.halt(mode);
        await expect
          .poll(() => latest)
          .toEqual(calls.map(() => 503))
          .finally(server!.resume);
        await expect.poll(() => latest).toEqual(WELL);
      }
    } finally {
      isOver = true;
      await load;
    }

    expect(Object.keys(statusCounts(answers))).toEqual(['200', '201', '503']);
    expect(answers.findLast(({ status }) => status === 503)!.headers.get('retry-after')).toBe('5');
    await expectBalance(shop, products, placedIn(answers));
    const [found] = await ok(api.guest.get('/product/products/', { filter: { q: 'immediate' } }));
    expect(found.stock_quantity).toBe(await stockOf(shop, products[0]));
  });

  test('an upgrade migrates once, under a process that is running, and each event is posted once', async () => {
    const receiver = await startReceiver();
    const settings = await settingsOn('upgraded', { WEBHOOKS_ALLOW_PRIVATE: '1' });
    const db = await connect({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL });
    onTestFinished(db.close);
    await inSchemaTransaction(db, (trx) => applyMigrations(trx, 'postgres', 6));
    const ports = [settings.API_PORT, String(await freePort())];
    const apis = await Promise.all(ports.map((API_PORT) => startApi({ ...settings, API_PORT })));
    const shops = await Promise.all(apis.map((api) => api.signedIn()));
    expect(await readSchemaVersion(db.read)).toBe(SCHEMA_VERSION);

    const product = await newProduct(shops[0]);
    await ok(shops[0].owner.post('/api/webhooks/', { url: receiver.url, types: ['order.placed'] }));
    // Enough for each to have prepared its statements.
    for (let count = 0; count < 50; count += 1) await newOrder(shops[count % 2], line(product));
    const posted = () => receiver.received.map(({ headers }) => headers['webhook-id']);
    await expect.poll(() => new Set(posted()).size).toBe(50);
    expect(posted()).toHaveLength(50);

    await apis[0].kill();
    await sql`alter table orders add column of_next_version text`.execute(db.write);
    await sql`insert into migrations values (${SCHEMA_VERSION + 1})`.execute(db.write);
    expect((await shops[1].guest.get('/readyz')).status).toBe(503);
    expect((await newOrder(shops[1], line(product))).id).toBe(51);
    await expect.poll(() => new Set(posted()).size).toBe(51);
  });

  test('a read does not wait behind one that was asked just before it', async () => {
    const settings = await settingsOn('reads', {});
    const db = await connect({ dataDir: settings.DATA_DIR, databaseUrl: settings.DATABASE_URL });
    onTestFinished(db.close);
    const { waiting } = await transact(db, async (trx) => {
      await runSql(trx, 'select pg_advisory_xact_lock(1)');
      const waiting = runSql(db.read, 'select 1 as n from pg_advisory_xact_lock(1)');
      await Promise.resolve();
      expect(await runSql(db.read, 'select 2 as n')).toEqual([{ n: 2 }]);
      return { waiting };
    });
    expect(await waiting).toEqual([{ n: 1 }]);
  });

  test('two processes are one shop', async () => {
    const smtp = await startSmtpServer();
    onTestFinished(async () => void (await smtp.close()));
    const settings = await settingsOn('shared', { SMTP_URL: smtp.url, RATE_LIMITS: 'on' });
    // Together, on an empty database.
    const ports = [settings.API_PORT, String(await freePort())];
    const apis = await Promise.all(ports.map((API_PORT) => startApi({ ...settings, API_PORT })));
    const [one, other] = await Promise.all(apis.map((api) => api.signedIn()));
    let shoppers = 0;
    const rush = (count: number, product: any, more = {}) =>
      Promise.all(
        times(count, (index) =>
          apis[index % 2].guest.post('/place_order/', {
            ...orderOf(line(product)),
            email: `shopper-${(shoppers += 1)}@example.com`,
            contact_number: `416-555-0${100 + shoppers}`,
            ...more,
          }),
        ),
      );

    const scarce = await newProduct(one, { stock_quantity: 7 });
    expect(statusCounts(await rush(20, scarce)), 'no oversell').toEqual({ 201: 7, 409: 13 });
    expect(await stockOf(other, scarce)).toBe(0);

    await configure(one, { window_capacity: 3, price_visibility: 'full' });
    const plenty = await newProduct(other, { track_stock: false });
    const delivery_window = (await windowsOf(one)).at(-1).id;
    const bookings = await rush(16, plenty, { delivery_window });
    expect(statusCounts(bookings), 'no overbooking').toEqual({ 201: 3, 409: 13 });

    const path = `/product/products/${plenty.id}/`;
    const prices = () =>
      Promise.all(apis.map(async ({ guest }) => (await ok(guest.get(path))).price));
    await expect.poll(prices).toEqual(['5.00', '5.00']);
    await ok(one.owner.patch(path, { price: '6.00' }));
    await expect.poll(prices).toEqual(['6.00', '6.00']);
    expect((await newOrder(other, line(plenty))).items[0].price).toBe('6.00');

    const { lamb, eid, left } = await newEid(one, {}, FAR_AHEAD);
    expect(statusCounts(await rush(40, lamb, { occasion: eid.id })), 'no lamb too many').toEqual({
      201: 5,
      409: 35,
    });
    expect(await left()).toBe(0);

    const image = await newImage(one, plenty);
    expect((await other.guest.get(new URL(image.url).pathname)).status).toBe(200);

    const mail = (): Promise<any[]> => ok(one.owner.get('/mail/'));
    await expect
      .poll(async () => (await mail()).filter(({ status }) => status !== 'sent'))
      .toEqual([]);
    const sent = smtp.received.map(({ messageId }) => messageId);
    expect([sent.length, new Set(sent).size], 'no doubled mail').toEqual([16, 16]);

    const guess = (index: number, password: string) =>
      apis[index % 2].guest.post('/api/token/', { username: 'owner', password });
    const guesses = await Promise.all(times(20, (index) => guess(index, 'not the password')));
    expect(statusCounts(guesses)).toEqual({ 401: 15, 429: 5 });
    expect(statusCounts([await guess(0, PASSWORD), await guess(1, PASSWORD)])).toEqual({ 429: 2 });
  });
});
