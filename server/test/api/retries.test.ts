import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { DAY } from '../../src/lib/clock.ts';
import { ok, type Client } from '../support/client.ts';
import { line, newProduct, orderOf, queuedMail, stockOf, times } from '../support/records.ts';
import { openShop, shopForThisTest } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());

const place = (client: Client, key: string, body: object) =>
  client.post('/place_order/', body, { 'Idempotency-Key': key });

test('the same key twelve times at once gives one order, though it takes the last of the stock', async () => {
  const [key, product] = [randomUUID(), await newProduct(shop, { stock_quantity: 1 })];
  const orders = await Promise.all(
    times(12, () => ok(place(shop.guest, key, orderOf(line(product))))),
  );
  expect(orders).toEqual(times(12, () => orders[0]));
  expect(await stockOf(shop, product)).toBe(0);
  expect(await queuedMail(shop, orders[0])).toHaveLength(1);
});

test('a repeat may differ in what is ignored, and may come after the product has gone', async () => {
  const [key, product] = [randomUUID(), await newProduct(shop)];
  const order = await ok(place(shop.guest, key, orderOf(line(product))));
  await ok(shop.owner.delete(`/product/products/${product.id}/`));
  const reordered = Object.fromEntries(
    Object.entries(orderOf({ quantity: 1, product: product.id, price: '9.99' })).reverse(),
  );
  expect(await ok(place(shop.guest, key, { ...reordered, total_amount: 1, note: '' }))).toEqual(
    order,
  );
});

test('a key with another order is refused, and gives nothing of the first away', async () => {
  const [key, product] = [randomUUID(), await newProduct(shop)];
  await ok(place(shop.guest, key, orderOf(line(product))));
  for (const other of [
    orderOf(line(product, 2)),
    { ...orderOf(line(product)), shipping_address: '2 Sample Street' },
  ]) {
    const { status, body } = await place(shop.guest, key, other);
    expect([status, body]).toEqual([409, { code: 'key_reused', detail: expect.any(String) }]);
  }
  expect(await stockOf(shop, product)).toBe(99);
});

test('a lookup places nothing, and finds an order only by its key and body together', async () => {
  const [key, product] = [randomUUID(), await newProduct(shop)];
  const lookUp = (quantity: number) =>
    shop.guest.post('/orders/lookup/', orderOf(line(product, quantity)), {
      'Idempotency-Key': key,
    });
  expect([(await lookUp(1)).status, await stockOf(shop, product)]).toEqual([404, 100]);
  const order = await ok(place(shop.guest, key, orderOf(line(product))));
  expect([await ok(lookUp(1)), (await lookUp(2)).status]).toEqual([order, 404]);
});

test('a key belongs to its caller', async () => {
  const [key, body] = [randomUUID(), orderOf(line(await newProduct(shop)))];
  const callers = [shop.guest, await shop.newCustomer(), await shop.newCustomer()];
  const orders = await Promise.all(callers.map((caller) => ok(place(caller, key, body))));
  expect(new Set(orders.map(({ id }) => id)).size).toBe(3);
});

test('a refusal does not use a key up', async () => {
  const [key, product] = [randomUUID(), await newProduct(shop, { stock_quantity: 1 })];
  expect((await place(shop.guest, key, orderOf(line(product, 2)))).body.code).toBe('short_stock');
  expect((await place(shop.guest, key, orderOf({ product: 999_999, quantity: 1 }))).status).toBe(
    400,
  );
  expect((await place(shop.guest, key, orderOf(line(product)))).status).toBe(201);
});

test('a key has at least 16 characters', async () => {
  const body = orderOf(line(await newProduct(shop)));
  expect((await place(shop.guest, 'x'.repeat(15), body)).body).toEqual({
    'Idempotency-Key': ['Use at least 16 characters.'],
  });
  expect((await place(shop.guest, '1'.repeat(16), body)).status).toBe(201);
});

test('a key lasts 7 days', async () => {
  const own = await shopForThisTest();
  const [key, body] = [randomUUID(), orderOf(line(await newProduct(own)))];
  const idAfter = async (days: number) => {
    await own.advance(days * DAY);
    return (await ok(place(own.guest, key, body))).id;
  };
  expect([await idAfter(0), await idAfter(6.9), await idAfter(0.2), await idAfter(1)]).toEqual([
    1, 1, 2, 2,
  ]);
});
