// What may happen between asking for an import and the worker's getting to it.
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fileWorker } from '../../src/adapters/worker.ts';
import { withLock } from '../../src/db/locks.ts';
import { MINUTE } from '../../src/lib/clock.ts';
import { failInterruptedRuns } from '../../src/modules/imports/runs.ts';
import { form, ok } from '../support/client.ts';
import { line, newOrder, newProduct } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';

const upload = async (shop: Shop, text: string) =>
  `/product/imports/${(await ok(shop.owner.post('/product/imports/', form({ file: Buffer.from(text) })))).id}/`;

async function ended(shop: Shop, path: string) {
  await expect.poll(async () => (await ok(shop.owner.get(path))).status).not.toBe('running');
  return ok(shop.owner.get(path));
}

async function apply(shop: Shop, path: string, choices = {}) {
  await ok(shop.owner.post(`${path}apply/`, choices));
  return ended(shop, path);
}

/** As behind another's large file, until the function that it gives is called. */
function holdJobs() {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const run = fileWorker.run.bind(fileWorker);
  const spy = vi
    .spyOn(fileWorker, 'run')
    .mockImplementation((...job) => held.then(() => run(...job)));
  onTestFinished(() => (release(), spy.mockRestore()));
  return release;
}

test('another process does not take a waiting import for a dead one', async () => {
  const shop = await shopForThisTest();
  const [path, release] = [await upload(shop, 'Name,Price\nFigs,2'), holdJobs()];
  await ok(shop.owner.post(`${path}apply/`, {}));
  await shop.advance(MINUTE);
  await expect
    .poll(() => shop.db.read.selectFrom('imports').select('touched_at').execute())
    .toEqual([{ touched_at: shop.context.clock() }]);
  await failInterruptedRuns({ ...shop.context, importRuns: new Map() });
  release();
  expect(await ended(shop, path)).toMatchObject({ status: 'done' });
});

test('an undo that a later import has overtaken says so', async () => {
  const shop = await shopForThisTest();
  const first = await upload(shop, 'Name,Price\nFigs,2');
  await apply(shop, first);
  const [second, release] = [await upload(shop, 'Name,Price\nFigs,3'), holdJobs()];
  await ok(shop.owner.post(`${second}apply/`, {}));
  await ok(shop.owner.post(`${first}undo/`));
  release();
  expect(await ended(shop, first)).toMatchObject({
    status: 'done',
    error: expect.stringContaining('Undo that one first'),
  });
});

test('the same choices, applied three times at once, are applied once and remembered only for whole prices', async () => {
  const shop = await shopForThisTest();
  const path = await upload(shop, 'Name,Price\nFigs,6600');
  await Promise.all([1, 2, 3].map(() => apply(shop, path, { prices_in_cents: true })));
  expect(await ok(shop.owner.get('/product/products/'))).toMatchObject([{ price: '66.00' }]);
  for (const [price, prices_in_cents] of [
    ['5555', true],
    ['55.55', false],
  ])
    expect(await ok(shop.owner.get(await upload(shop, `Name,Price\nOkra,${price}`)))).toMatchObject(
      { prices_in_cents },
    );
});

test('an order that waits for a change of the catalogue has its prices', async () => {
  const shop = await shopForThisTest();
  const product = await newProduct(shop);
  await newOrder(shop, line(product));
  let placing: Promise<any> | undefined;
  await withLock(shop.db, 'catalog', async (trx) => {
    await trx.updateTable('products').set({ price: 900 }).execute();
    placing = newOrder(shop, line(product));
    await setTimeout(200);
  });
  expect((await placing).items[0].price).toBe('9.00');
});

test('an edit is found by a search while the worker has other files to see to', async () => {
  const shop = await shopForThisTest();
  holdJobs();
  for (const name of ['Quinces', 'Persimmons']) {
    const { id } = await newProduct(shop, { name });
    const found = await ok(shop.guest.get(`/product/products/?filter={"q":"${name}"}`));
    expect(found).toMatchObject([{ id }]);
  }
});
