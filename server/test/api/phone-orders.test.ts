import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct, orderOf, queuedMail, stockOf } from '../support/records.ts';
import { configure, mondayShop, refusalOf, ship } from '../support/shop-day.ts';

const callOf = (...lines: unknown[]) => ({ ...orderOf(...lines), email: undefined });

test('a new caller needs no e-mail address, and stock goes only when the order is placed', async () => {
  const shop = await mondayShop({ ordering_paused: true, email: 'shop@example.com' });
  const product = await newProduct(shop);
  const call = callOf(line(product, 2));
  expect((await ok(shop.owner.post('/orders/quote/', call))).total_amount).toBe('14.00');
  expect(await stockOf(shop, product)).toBe(100);

  const attempt = { 'Idempotency-Key': randomUUID() };
  const order = await ok(shop.owner.post('/orders/phone/', call, attempt));
  expect(order).toMatchObject({
    user: null,
    customer_email: '',
    history: [{ text: 'Placed by phone', by: 'owner' }],
  });
  expect(await ok(shop.owner.post('/orders/phone/', call, attempt))).toEqual(order);
  expect(await stockOf(shop, product)).toBe(98);
  expect((await ship(shop, order)).invoices).toHaveLength(1);
  expect(
    await refusalOf(shop.owner.post('/api/send-confirmation-email/', { orderId: order.id })),
  ).toBe('orderId');
  expect(await queuedMail(shop, order)).toEqual([]);
});

test("a known caller's order goes into their account", async () => {
  const shop = await mondayShop();
  const [customer, product] = [await shop.newCustomer(), await newProduct(shop)];
  const place = (user: number) =>
    shop.owner.post('/orders/phone/', { ...orderOf(line(product)), user });
  expect(await refusalOf(place(99))).toBe('user');
  const order = await ok(place(customer.user.id));
  expect(await ok(customer.get('/orders/'))).toMatchObject([{ id: order.id, is_changeable: true }]);
  expect(await queuedMail(shop, order)).toMatchObject([{ kind: 'confirmation' }]);
});

test('staff pass over the area and the capacity only by saying so', async () => {
  const shop = await mondayShop({ window_capacity: 1 });
  const product = await newProduct(shop);
  const { delivery_window } = await newOrder(shop, line(product));
  const place = (override: boolean) =>
    shop.owner.post('/orders/phone/', { ...callOf(line(product)), delivery_window, override });
  expect(await refusalOf(place(false))).toBe('window_unavailable');
  await configure(shop, { postal_prefixes: ['M5V'] });
  expect(await refusalOf(place(false))).toBe('shipping_address');
  expect(await ok(place(true))).toMatchObject({ delivery_window });
});
