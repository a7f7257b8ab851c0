import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import {
  line,
  newOrder,
  newProduct,
  queuedMail,
  setStatus,
  statusCounts,
  stockOf,
  times,
} from '../support/records.ts';
import {
  asGuest,
  deliver,
  monday,
  mondayShop,
  newBeef,
  pack,
  pay,
  refusalOf,
  ship,
  storyOf,
  windowsOf,
} from '../support/shop-day.ts';
import type { Shop } from '../support/shop.ts';

const NO_FEE = { delivery_fee: '0.00' };
const orderFor = async (shop: Shop, price: string) =>
  newOrder(shop, line(await newProduct(shop, { price })));

test('delivering records the cash and who took it, and works out the change', async () => {
  const shop = await mondayShop(NO_FEE);
  for (const [total_amount, cash_due, change] of [
    ['41.22', '41.20', '8.80'],
    ['41.23', '41.25', '8.75'],
  ]) {
    const order = await orderFor(shop, total_amount);
    expect(await ok(deliver(shop, order, '50'))).toMatchObject({
      status: 'completed',
      payment_status: 'Paid',
      total_amount,
      cash_due,
      balance_due: '0.00',
      payments: [{ amount: cash_due, change, taken_by: 'owner' }],
      invoices: [{ revision: 1 }],
    });
    expect(await refusalOf(deliver(shop, order, '50'))).toBe('order_closed');
    expect(await refusalOf(pay(shop, order, '0.05'))).toBe('nothing_due');
  }
});

test('an estimate cannot be delivered, and cash is taken once however often it is sent', async () => {
  const shop = await mondayShop(NO_FEE);
  const order = await newOrder(shop, line(await newBeef(shop)));
  expect(await refusalOf(deliver(shop, order, '50'))).toBe('not_priced');
  const { version } = await ok(pack(shop, order, 0, { weight: '2.37' }));
  expect(await refusalOf(deliver(shop, order, '50', { version: order.version }))).toBe(
    'order_changed',
  );
  expect(
    statusCounts(await Promise.all(times(4, () => pay(shop, order, '5', { version })))),
  ).toEqual({ 201: 1, 409: 3 });
  expect(statusCounts(await Promise.all(times(4, () => deliver(shop, order, '20'))))).toEqual({
    200: 1,
    409: 3,
  });
  expect((await asGuest(shop, order).read()).amount_paid).toBe('21.30');
});

test('part payments and refunds set the payment status, and only staff see who and why', async () => {
  const shop = await mondayShop(NO_FEE);
  const order = await orderFor(shop, '30.00');
  expect(await ok(deliver(shop, order, '0'))).toMatchObject({
    payment_status: 'Pending',
    payments: [],
  });
  expect(await ok(pay(shop, order, '10', { note: 'Owes the rest' }))).toMatchObject({
    payment_status: 'Partly paid',
    balance_due: '20.00',
  });
  expect((await ok(pay(shop, order, '25'))).payment_status).toBe('Paid');
  for (const amount of ['-30.01', '0', '0.001'])
    expect(await refusalOf(pay(shop, order, amount))).toBe('amount');
  const customer = await shop.newCustomer();
  expect(await refusalOf(pay(shop, order, '-1', { taken_by: customer.user.id }))).toBe('taken_by');

  expect((await ok(setStatus(shop, order, 'cancelled'))).balance_due).toBe('-30.00');
  const refunded = await ok(pay(shop, order, '-30'));
  expect(refunded).toMatchObject({
    payment_status: 'Refunded',
    amount_paid: '0.00',
    balance_due: '0.00',
  });
  expect(storyOf(refunded).filter((text) => /^(Paid|Refunded)/.test(text))).toEqual([
    'Paid $10.00',
    'Paid $20.00 ($25.00 handed over, $5.00 change)',
    'Refunded $30.00',
  ]);
  expect(JSON.stringify(await asGuest(shop, order).read())).not.toMatch(/owner|Owes/);
});

test('a failed delivery keeps its stock, and may get a new window', async () => {
  const shop = await mondayShop();
  const product = await newProduct(shop);
  const order = await newOrder(shop, line(product));
  const fail = (more = {}) =>
    shop.owner.post(`/orders/${order.id}/failed-delivery/`, { reason: 'Nobody in', ...more });
  const lastMail = async () => (await queuedMail(shop, order)).at(-1)!.text_body;
  await ship(shop, order);
  expect(await refusalOf(fail({ delivery_window: 1 }))).toBe('window_unavailable');
  expect((await ok(fail())).status).toBe('processing');
  expect(await lastMail()).toMatch(/Not delivered: Nobody in.*contact us/s);

  await ship(shop, order);
  expect((await ok(fail({ delivery_window: (await windowsOf(shop))[3].id }))).delivery_date).toBe(
    '2027-01-13',
  );
  expect(await lastMail()).toContain('We will try again on Wednesday, January 13, 11 am – 2 pm.');
  expect((await ok(deliver(shop, order, '9'))).invoices).toHaveLength(2);
  expect(await stockOf(shop, product)).toBe(99);
  expect(await refusalOf(fail())).toBe('order_closed');
});

test("the cash-up sets each driver's cash of the shop's day against the count", async () => {
  const shop = await mondayShop(NO_FEE);
  const { user: driver } = await shop.newStaff();
  const beef = await newOrder(shop, line(await newBeef(shop)));
  const owing = await orderFor(shop, '30.00');
  await ok(pack(shop, beef, 0, { weight: '2.37' }));
  await ok(deliver(shop, beef, '25', { taken_by: driver.id }));
  await ok(deliver(shop, owing, '12', { taken_by: driver.id }));
  await shop.setTime(monday('23:59'));
  await ok(pay(shop, owing, '8'));
  await ok(pay(shop, owing, '-3'));

  const date = '2027-01-11';
  const count = (name: string, counted: string) =>
    shop.owner.post('/reports/cash-up/', { date, driver: name, counted });
  expect(await refusalOf(count('nobody', '1'))).toBe('driver');
  await ok(count(driver.username, '30'));
  await ok(count(driver.username, '33.25'));
  expect(await ok(shop.owner.get('/reports/cash-up/'))).toMatchObject({
    date,
    expected: '38.30',
    drivers: [
      {
        driver: driver.username,
        expected: '33.30',
        counted: '33.25',
        difference: '-0.05',
        payments: [
          { order: beef.id, amount: '21.30' },
          { order: owing.id, amount: '12.00' },
        ],
        counts: [{ counted: '30.00', by: 'owner' }, { counted: '33.25' }],
      },
      { driver: 'owner', expected: '5.00', counted: null, difference: null },
    ],
    unsettled: [{ order: owing.id, fulfilment: 'delivery', balance_due: '13.00' }],
  });

  await shop.advance(60_000);
  await ok(pay(shop, owing, '13'));
  expect(await ok(shop.owner.get('/reports/cash-up/'))).toMatchObject({
    date: '2027-01-12',
    expected: '13.00',
  });
  expect(await ok(shop.owner.get('/reports/cash-up/', { date }))).toMatchObject({
    expected: '38.30',
    unsettled: [],
  });
});
