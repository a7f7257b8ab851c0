import { expect, test } from 'vitest';
import { mailDueStatements } from '../../src/modules/owing/statements.ts';
import { ok } from '../support/client.ts';
import { boughtOnAccount, EVERY_WAY, newAccountHolder } from '../support/counter.ts';
import {
  line,
  newOrder,
  newProduct,
  orderOf,
  queuedMail,
  setStatus,
  statusCounts,
  times,
} from '../support/records.ts';
import { deliver, mondayShop, pack, pay, refusalOf, ship } from '../support/shop-day.ts';

/** A customer on account with orders of 84.01 and 168.02. */
async function accountShop() {
  const shop = await mondayShop({ ...EVERY_WAY, owing_enabled: true });
  const [customer, rice] = [
    await newAccountHolder(shop),
    await newProduct(shop, { price: '84.01' }),
  ];
  const orders = [
    await boughtOnAccount(shop, customer, line(rice)),
    await boughtOnAccount(shop, customer, line(rice, 2)),
  ];
  const path = `/api/users/${customer.user.id}/`;
  return {
    shop,
    customer,
    rice,
    orders,
    path,
    payAll: (tender: object) => shop.owner.post(`${path}payments/`, tender),
  };
}

test('every completed order with a balance is listed by age, until it is paid', async () => {
  const shop = await mondayShop(EVERY_WAY);
  const dates = line(await newProduct(shop));
  const [old, paid, onItsWay, recent] = await Promise.all(times(4, () => newOrder(shop, dates)));
  await ok(deliver(shop, old, '2'));
  await ok(deliver(shop, paid, '9'));
  await ship(shop, onItsWay);
  await shop.setTime('2027-03-14T23:30-04:00');
  await ok(deliver(shop, recent, '0'));
  const owing = () => ok(shop.owner.get('/reports/owing/'));
  expect(await owing()).toMatchObject([
    {
      order: old.id,
      customer_name: 'Sample Shopper',
      balance_due: '7.00',
      days: 62,
      reminded_at: null,
    },
    { order: recent.id, balance_due: '9.00', days: 0 },
  ]);

  const remind = ({ id }: any) => shop.owner.post(`/orders/${id}/reminder/`);
  await ok(remind(old));
  expect((await queuedMail(shop, old)).at(-1)!.text_body).toMatch(
    /\$7\.00 is still to pay.*pay@example.com/s,
  );
  expect((await owing())[0].reminded_at).toBe('2027-03-15T03:30:00.000Z');
  expect(await refusalOf(remind(paid))).toBe('nothing_due');
  const byPhone = await ok(
    shop.owner.post('/orders/phone/', { ...orderOf(dates), email: undefined }),
  );
  expect(await refusalOf(remind(byPhone))).toBe('no_email');

  await ok(pay(shop, old, '7', { method: 'etransfer' }));
  await ok(setStatus(shop, recent, 'cancelled'));
  await ok(pack(shop, paid, 0, { quantity: 2 }));
  expect(await owing()).toMatchObject([{ order: paid.id, balance_due: '5.00' }]);
});

test('only chosen customers buy on account, and they cannot choose themselves', async () => {
  const { shop, customer, rice, path } = await accountShop();
  const order = { ...orderOf(line(rice)), pay_by: 'account' };
  expect(
    (await ok(shop.owner.post('/orders/phone/', { ...order, user: customer.user.id })))
      .payment_method,
  ).toBe('On account');
  await ok(shop.owner.patch(path, { has_account: false }));
  await ok(customer.patch('/api/auth/user/', { has_account: true }));
  expect(await refusalOf(customer.post('/orders/', order))).toBe('pay_by');
});

test('one payment settles the oldest order first', async () => {
  const { orders, payAll } = await accountShop();
  expect(await ok(payAll({ amount: '100', method: 'etransfer', owed: '252.03' }))).toEqual({
    orders: [
      { order: orders[0].id, amount: '84.01', balance_due: '0.00' },
      { order: orders[1].id, amount: '15.99', balance_due: '152.03' },
    ],
    change: '0.00',
  });
  expect(await refusalOf(payAll({ amount: '100', owed: '252.03' }))).toBe('order_changed');
  expect(await refusalOf(payAll({ amount: '0' }))).toBe('amount');
  expect(await ok(payAll({ amount: '160' }))).toMatchObject({
    orders: [{ amount: '152.05', balance_due: '0.00' }],
    change: '7.95',
  });
  expect(await refusalOf(payAll({ amount: '1' }))).toBe('nothing_due');
});

test('of two devices that record the same transfer, one is refused', async () => {
  const { payAll } = await accountShop();
  const answers = await Promise.all(
    times(2, () => payAll({ amount: '100', method: 'etransfer', owed: '252.03' })),
  );
  expect(statusCounts(answers)).toEqual({ 200: 1, 409: 1 });
});

test('a statement carries its balance forward, and ends at what is owed', async () => {
  const { shop, orders, path, payAll } = await accountShop();
  await shop.setTime('2027-02-03T10:00-05:00');
  await ok(payAll({ amount: '84' }));
  await ok(pack(shop, orders[1], 0, { quantity: 1 }));
  expect(await ok(shop.owner.get(`${path}statement/`, { month: '2027-01' }))).toMatchObject({
    opening: '0.00',
    closing: '252.03',
  });
  const february = await ok(shop.owner.post(`${path}statement/`));
  expect(february).toMatchObject({ month: '2027-02', opening: '252.03', closing: '84.01' });
  expect(february.entries.map(({ text, amount }: any) => `${text} ${amount}`)).toEqual([
    'Invoice 3, a correction -84.01',
    'Payment by cash -84.00',
    'Cash rounding -0.01',
  ]);
  expect(await ok(shop.owner.get('/reports/owing/'))).toMatchObject([{ balance_due: '84.01' }]);
  expect(await refusalOf(shop.owner.get(`${path}statement/`, { month: '2027-13' }))).toBe('month');
});

test('a month’s statement goes out once, when the month has ended in the shop', async () => {
  const { shop, customer } = await accountShop();
  await newAccountHolder(shop);
  async function mailedAt(moment: string) {
    await shop.setTime(moment);
    await Promise.all(times(2, () => mailDueStatements(shop.context)));
    return shop.db.read.selectFrom('mail').selectAll().where('kind', '=', 'statement').execute();
  }
  expect(await mailedAt('2027-01-31T23:59-05:00')).toEqual([]);
  const mails = await mailedAt('2027-02-01T00:01-05:00');
  expect(mails).toMatchObject([
    {
      recipient: customer.user.email,
      subject: 'Your statement for January 2027',
      text_body: expect.stringContaining('Balance: $252.03'),
    },
  ]);
  expect(await mailedAt('2027-02-02T09:00-05:00')).toHaveLength(1);
});

test('a payment reaches a shipped invoice, and what is over pays the next', async () => {
  const { shop, customer, rice, path, payAll } = await accountShop();
  const closing = async () => (await ok(shop.owner.get(`${path}statement/`))).closing;
  const order = () => ok(customer.post('/orders/', { ...orderOf(line(rice)), pay_by: 'account' }));
  const shipped = await ship(shop, await order());
  expect(await closing()).toBe('336.04');
  expect((await ok(payAll({ amount: '350', method: 'etransfer' }))).orders.at(-1)).toEqual({
    order: shipped.id,
    amount: '97.97',
    balance_due: '-13.96',
  });

  const next = await ok(setStatus(shop, await order(), 'completed'));
  await ok(payAll({ amount: '0' }));
  expect(await closing()).toBe('70.05');
  expect(await ok(shop.owner.get('/reports/owing/'))).toMatchObject([
    { order: next.id, balance_due: '70.05' },
  ]);
  expect(await ok(shop.owner.get('/orders/', { filter: { is_refund_due: true } }))).toEqual([]);
  expect(await ok(shop.owner.get('/reports/cash-up/'))).toMatchObject({
    by_method: { cash: '0.00', etransfer: '350.00' },
    other_payments: { length: 3 },
  });
});

test('accounts cannot be turned off under a customer, whose debts outlast their account', async () => {
  const { shop, path } = await accountShop();
  expect(await refusalOf(shop.owner.patch('/api/settings/', { owing_enabled: false }))).toBe(
    'owing_enabled',
  );
  await ok(shop.owner.delete(path));
  expect(await ok(shop.owner.get('/reports/owing/'))).toMatchObject([
    { user: null },
    { user: null },
  ]);
});
