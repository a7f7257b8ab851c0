import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { pickupOf } from '../support/counter.ts';
import { pdfText } from '../support/pdf-text.ts';
import {
  line,
  newOrder,
  newProduct,
  orderOf,
  queuedMail,
  statusCounts,
  times,
} from '../support/records.ts';
import {
  asGuest,
  configure,
  deliver,
  mondayShop,
  refusalOf,
  ship,
  windowsOf,
} from '../support/shop-day.ts';
import type { Shop } from '../support/shop.ts';

const pickupWindows = (shop: Shop) =>
  ok(shop.guest.get('/delivery/windows/', { fulfilment: 'pickup' }));

async function pickupShop(settings = {}) {
  const shop = await mondayShop({ pickup_enabled: true, ...settings });
  const dates = await newProduct(shop);
  const place = (order: object) => shop.guest.post('/place_order/', order);
  return { shop, dates, place };
}

test('while pickup is off it is refused, and a delivery still needs its address', async () => {
  const { dates, place } = await pickupShop({ pickup_enabled: false });
  expect(await refusalOf(place(pickupOf(line(dates))))).toBe('fulfilment');
  expect(await refusalOf(place({ ...pickupOf(line(dates)), fulfilment: undefined }))).toBe(
    'shipping_address',
  );
});

test('a pickup has no address, fee or area, and is told when it is ready', async () => {
  const { shop, dates, place } = await pickupShop({
    postal_prefixes: ['M1B'],
    address: '5 Sample Road',
  });
  const order = await ok(place({ ...pickupOf(line(dates)), shipping_address: 'Far away' }));
  expect(order).toMatchObject({
    fulfilment: 'pickup',
    shipping_address: '',
    shipping_fee: '0.00',
    payment_method: 'Cash at Pickup',
  });
  expect((await ok(asGuest(shop, order).setLines([line(dates, 2)]))).total_amount).toBe('10.00');
  await ship(shop, order);
  const mail = (await queuedMail(shop, order)).at(-1)!;
  expect(mail.subject).toBe('Your order #1 is ready for pickup');
  expect(mail.text_body).toMatch(/Pick it up at:\n.*\n5 Sample Road/);
  expect(mail.text_body + pdfText(await ok(asGuest(shop, order).invoice()))).not.toMatch(
    /deliver/i,
  );
  expect(
    await refusalOf(shop.owner.post(`/orders/${order.id}/failed-delivery/`, { reason: 'Away' })),
  ).toBe('is_pickup');
  expect(await ok(deliver(shop, order, '10'))).toMatchObject({
    status: 'completed',
    payment_status: 'Paid',
  });
});

test('pickups have windows and room of their own, even when all order at once', async () => {
  const pickup_windows = [{ starts: '11:00', ends: '14:00' }];
  const { shop, dates, place } = await pickupShop({
    pickup_windows,
    pickup_capacity: 2,
    window_capacity: 1,
  });
  const [[first, second], [delivery]] = [await pickupWindows(shop), await windowsOf(shop)];
  expect([first.id, second.date]).toEqual([delivery.id, '2027-01-13']);
  const answers = await Promise.all(
    times(5, () => place({ ...pickupOf(line(dates)), delivery_window: first.id })),
  );
  expect(statusCounts(answers)).toEqual({ 201: 2, 409: 3 });
  expect([(await pickupWindows(shop))[0].is_full, (await windowsOf(shop))[0].is_full]).toEqual([
    true,
    false,
  ]);

  const { id } = await newOrder(shop, line(dates));
  const ofDrivers = await ok(shop.owner.get('/orders/', { filter: { fulfilment: 'delivery' } }));
  expect(ofDrivers).toMatchObject([{ id, delivery_window: first.id }]);
  expect(
    (await ok(shop.owner.get('/reports/pick-list/', { fulfilment: 'pickup' }))).order_count,
  ).toBe(2);
});

test('staff turn a delivery into a pickup and back, and the fee follows', async () => {
  const { shop, dates } = await pickupShop();
  const order = await newOrder(shop, line(dates));
  const [[pickup], [delivery]] = [await pickupWindows(shop), await windowsOf(shop)];
  const move = ({ id }: any, more: object) =>
    shop.owner.put(`/orders/${order.id}/window/`, { delivery_window: id, ...more });
  expect(await refusalOf(asGuest(shop, order).move(pickup.id, { fulfilment: 'pickup' }))).toBe(
    'fulfilment',
  );
  expect(await ok(move(pickup, { fulfilment: 'pickup' }))).toMatchObject({
    shipping_address: '',
    total_amount: '5.00',
  });
  expect(await refusalOf(move(delivery, { fulfilment: 'delivery' }))).toBe('shipping_address');
  expect(
    await ok(move(delivery, { fulfilment: 'delivery', shipping_address: '2 Sample Street' })),
  ).toMatchObject({ total_amount: '9.00' });
  expect((await queuedMail(shop, order)).at(-1)).toMatchObject({
    subject: `Your order #${order.id} is now for delivery`,
    text_body: expect.stringContaining('The total is $9.00. Please have $9.00 ready in cash.'),
  });
});

test('staff are told of pickups that are still open once pickup is off', async () => {
  const { shop, dates } = await pickupShop();
  await ok(shop.guest.post('/place_order/', pickupOf(line(dates))));
  await ok(shop.owner.patch('/api/settings/', { pickup_enabled: false }));
  expect((await ok(shop.owner.get('/reports/attention/'))).warnings).toContainEqual({
    code: 'open_pickups',
    detail: 'Pickup is off, and 1 order is still to be picked up.',
  });
});

test('Friday has windows of its own', async () => {
  const others = ['monday', 'wednesday', 'thursday', 'saturday', 'sunday'];
  const windows = [
    { starts: '11:00', ends: '14:00', days: others },
    { starts: '11:00', ends: '12:30', days: ['friday'] },
    { starts: '15:00', ends: '17:00' },
  ];
  const { shop } = await pickupShop({ delivery_windows: windows, pickup_windows: windows });
  for (const offered of [await windowsOf(shop), await pickupWindows(shop)]) {
    const on = (day: string) =>
      offered.filter(({ date }: any) => date === day).map(({ label }: any) => label);
    expect([on('2027-01-14'), on('2027-01-15')]).toEqual([
      ['11 am – 2 pm', '3 – 5 pm'],
      ['11 am – 12:30 pm', '3 – 5 pm'],
    ]);
  }
  const overlapping = [...windows, { starts: '12:00', ends: '13:00', days: ['friday'] }];
  expect(await refusalOf(shop.owner.patch('/api/settings/', { pickup_windows: overlapping }))).toBe(
    'pickup_windows',
  );
});

test('the minimum holds for deliveries, and says what is lacking only where prices are shown', async () => {
  const { shop, dates, place } = await pickupShop({ minimum_order: '30' });
  const refusal = async () => (await place(orderOf(line(dates, 5)))).body;
  expect(await refusal()).toEqual({
    code: 'below_minimum',
    detail: 'We deliver orders of $30.00 or more. Please add some more, or pick it up.',
  });
  await configure(shop, { price_visibility: 'full' });
  expect((await refusal()).detail).toContain('Please add $5.00 more');
  await ok(place(pickupOf(line(dates))));

  const order = await newOrder(shop, line(dates, 6));
  expect(await refusalOf(asGuest(shop, order).setLines([line(dates, 5)]))).toBe('below_minimum');
  const byPhone = (more = {}) =>
    shop.owner.post('/orders/phone/', { ...orderOf(line(dates)), ...more });
  expect([await refusalOf(byPhone()), await refusalOf(byPhone({ override: true }))]).toEqual([
    'below_minimum',
    201,
  ]);
});
