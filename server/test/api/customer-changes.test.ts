import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import {
  line,
  newOrder,
  newProduct,
  orderOf,
  queuedMail,
  statusCounts,
  stockOf,
  times,
} from '../support/records.ts';
import {
  amend,
  asGuest,
  configure,
  monday,
  mondayShop,
  newBeef,
  pack,
  readOrder,
  refusalOf,
  ship,
  storyOf,
  windowsOf,
} from '../support/shop-day.ts';

test('stock, fee, tax and total follow the lines, and both sides are told', async () => {
  const shop = await mondayShop({ province: 'ON', email: 'shop@example.com' });
  const rice = await newProduct(shop, { name: 'Rice', price: '10.00' });
  const soap = await newProduct(shop, { name: 'Soap', tax_codes: ['HST'], stock_quantity: 3 });
  const order = await newOrder(shop, line(rice, 8));
  const guest = asGuest(shop, order);
  expect(order).toMatchObject({ shipping_fee: '0.00', total_amount: '80.00' });

  await ok(shop.owner.patch(`/product/products/${rice.id}/`, { price: '99.00' }));
  expect(await ok(guest.setLines([line(rice, 7)]))).toMatchObject({
    subtotal: '70.00',
    shipping_fee: '4.00',
    total_amount: '74.00',
  });
  const changed = await ok(guest.setLines([line(soap, 2)]));
  expect(changed).toMatchObject({ tax_amount: '1.30', total_amount: '15.30', version: 3 });
  expect(storyOf(changed)).toEqual([
    'Placed',
    'Rice: 8 → 7. Total $80.00 → $74.00',
    'Added 2 × Soap. Removed 7 × Rice. Total $74.00 → $15.30',
  ]);

  expect((await guest.setLines([line(rice), line(soap, 4)])).body).toMatchObject({
    code: 'short_stock',
    lines: [{ product: soap.id, available: 3 }],
  });
  expect(await refusalOf(guest.setLines([]))).toBe('order_items');
  expect(await ok(guest.setLines([line(soap, 2)]))).toEqual(changed);
  expect([await stockOf(shop, rice), await stockOf(shop, soap)]).toEqual([100, 1]);

  expect(statusCounts(await Promise.all(times(3, guest.cancel)))).toEqual({ 200: 3 });
  expect(await stockOf(shop, soap)).toBe(3);
  expect(
    (await queuedMail(shop, order))
      .slice(4)
      .map(({ recipient, subject }) => `${recipient}: ${subject}`),
  ).toEqual([
    'shopper@example.com: Your order #1 is changed',
    'shop@example.com: The customer changed order #1',
    'shopper@example.com: Your order #1 is cancelled',
    'shop@example.com: The customer cancelled order #1',
  ]);
});

test.each([
  ['until 2 hours before the window', '08:00', '14:00:00', '14:00:01'],
  ['for 15 minutes after ordering', '13:55', '14:10:00', '14:10:01'],
])('an order can be changed %s, and then only by staff', async (_name, placedAt, last, tooLate) => {
  const shop = await mondayShop({ phone: '416-555-0100' });
  const product = await newProduct(shop);
  const windows = await windowsOf(shop);
  await shop.setTime(monday(placedAt));
  const order = await ok(
    shop.guest.post('/place_order/', { ...orderOf(line(product)), delivery_window: windows[2].id }),
  );
  const guest = asGuest(shop, order);
  expect(Date.parse(order.changeable_until)).toBe(Date.parse(monday(last)));

  await shop.setTime(monday(last));
  expect((await ok(guest.setLines([line(product, 2)]))).is_changeable).toBe(true);
  await shop.setTime(monday(tooLate));
  for (const call of [guest.setLines([line(product)]), guest.move(windows[5].id), guest.cancel()])
    expect((await call).body).toEqual({
      code: 'too_late',
      detail: expect.stringContaining('call us on 416-555-0100'),
    });
  expect(await guest.read()).toMatchObject({ is_changeable: false, version: 2 });

  await ok(shop.owner.put(`/orders/${order.id}/items/`, { order_items: [line(product, 3)] }));
  await ok(shop.owner.put(`/orders/${order.id}/window/`, { delivery_window: windows[5].id }));
  expect((await ok(guest.cancel())).status).toBe('cancelled');
});

test('a shipped or cancelled order is closed to its customer, and a key opens no other', async () => {
  const shop = await mondayShop();
  const product = await newProduct(shop);
  const [shipped, cancelled] = [
    await newOrder(shop, line(product)),
    await newOrder(shop, line(product)),
  ];
  const stranger = asGuest(shop, { ...shipped, key: cancelled.key });
  for (const call of [
    stranger.cancel(),
    stranger.setLines([]),
    stranger.move(1),
    stranger.invoice(),
  ])
    expect(await refusalOf(call)).toBe(404);
  await ship(shop, shipped);
  await ok(asGuest(shop, cancelled).cancel());
  expect(await refusalOf(asGuest(shop, shipped).cancel())).toBe('too_late');
  expect(await refusalOf(asGuest(shop, cancelled).setLines([line(product, 2)]))).toBe('too_late');
  expect(await stockOf(shop, product)).toBe(99);
});

test('what can no longer be ordered can still be kept or cut', async () => {
  const shop = await mondayShop();
  const [gone, other] = [await newProduct(shop), await newProduct(shop)];
  const guest = asGuest(shop, await newOrder(shop, line(gone, 3), line(other, 2)));
  await ok(shop.owner.delete(`/product/products/${gone.id}/`));
  expect(await refusalOf(guest.setLines([line(gone, 4)]))).toBe('order_items');
  await configure(shop, { ordering_paused: true });
  expect(await refusalOf(guest.setLines([line(gone, 3), line(other, 3)]))).toBe('ordering_paused');
  await configure(shop, { ordering_paused: false });
  await ok(shop.owner.post('/blocked/', { contact: 'shopper@example.com' }));
  expect(await refusalOf(guest.setLines([line(gone, 3), line(other, 3)]))).toBe(403);
  expect((await ok(guest.setLines([line(gone, 2), line(other)]))).subtotal).toBe('15.00');
});

test('a changed line has to be weighed and packed again, and the others stay packed', async () => {
  const shop = await mondayShop();
  const [beef, dates] = [await newBeef(shop), await newProduct(shop)];
  const order = await newOrder(shop, line(beef), line(dates));
  await ok(pack(shop, order, 0, { weight: '2.37', is_packed: true }));
  await ok(pack(shop, order, 1, { is_packed: true }));
  const [guest, lines] = [asGuest(shop, order), [line(beef, 2), line(dates)]];
  expect(await refusalOf(guest.setLines(lines, { version: order.version }))).toBe('order_changed');
  expect(await ok(guest.setLines(lines, { version: (await guest.read()).version }))).toMatchObject({
    is_estimate: true,
    items: [{ weight: null, estimated_weight: '4', is_packed: false }, { is_packed: true }],
  });
});

test('staff see what to do if something is out, and when to call first', async () => {
  const shop = await mondayShop();
  const beef = await newBeef(shop);
  expect(await newOrder(shop, line(beef))).toMatchObject({
    if_missing: 'call',
    call_above: null,
    needs_call: false,
  });
  const wishes = { if_missing: 'substitute', call_above: '21.98' };
  const order = await ok(shop.guest.post('/place_order/', { ...orderOf(line(beef)), ...wishes }));
  expect(await readOrder(shop, order)).toMatchObject({
    ...wishes,
    total_amount: '21.98',
    needs_call: false,
  });
  expect((await ok(pack(shop, order, 0, { weight: '2.37' }))).needs_call).toBe(true);
  expect((await ok(amend(shop, order, { has_agreed: true }))).needs_call).toBe(false);
  expect((await ok(pack(shop, order, 0, { weight: '2.5' }))).needs_call).toBe(true);
});

test('a customer has 30 changes of an order an hour', async () => {
  const shop = await mondayShop({}, { RATE_LIMITS: 'on' });
  const product = await newProduct(shop);
  const order = await newOrder(shop, line(product));
  const answers = await Promise.all(
    times(31, (index) => asGuest(shop, order).setLines([line(product, index + 2)])),
  );
  expect(statusCounts(answers)).toEqual({ 200: 30, 429: 1 });
  await ok(shop.owner.post(`/orders/${order.id}/cancel/`));
  expect(await stockOf(shop, product)).toBe(100);
});
