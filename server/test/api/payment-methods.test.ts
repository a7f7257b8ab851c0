import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { EVERY_WAY } from '../support/counter.ts';
import { pdfText } from '../support/pdf-text.ts';
import { line, newOrder, newProduct, orderOf, queuedMail, setStatus } from '../support/records.ts';
import {
  amend,
  asGuest,
  deliver,
  mondayShop,
  newBeef,
  pack,
  pay,
  refusalOf,
  ship,
  storyOf,
} from '../support/shop-day.ts';

/** An order of 41.22, on its way. */
async function shippedOrder(pay_by: string) {
  const shop = await mondayShop(EVERY_WAY);
  const lines = orderOf(line(await newProduct(shop, { price: '37.22' })));
  const order = await ship(shop, await ok(shop.guest.post('/place_order/', { ...lines, pay_by })));
  return { shop, order, report: (name: string) => ok(shop.owner.get(`/reports/${name}/`)) };
}

test('a shop takes cash alone until the owner offers more', async () => {
  const shop = await mondayShop();
  const order = await newOrder(shop, line(await newProduct(shop)));
  expect(order.pay_by).toBe('cash');
  for (const pay_by of ['card', 'account', 'cheque'])
    expect(
      await refusalOf(
        shop.guest.post('/place_order/', { ...orderOf(line({ id: 1, attributes: [] })), pay_by }),
      ),
    ).toBe('pay_by');
  for (const method of ['card', 'cheque'])
    expect(await refusalOf(pay(shop, order, '1', { method }))).toBe('method');
  expect(
    await refusalOf(shop.owner.patch('/api/settings/', { payment_methods: ['etransfer'] })),
  ).toBe('etransfer_email');
});

test('the shopper is told where to send an e-Transfer only once the order is weighed', async () => {
  const shop = await mondayShop(EVERY_WAY);
  const beef = await newBeef(shop);
  const order = await ok(
    shop.guest.post('/place_order/', {
      ...orderOf(line(beef), { ...line(beef), note: 'Lean' }),
      pay_by: 'etransfer',
    }),
  );
  const mails = async () =>
    (await queuedMail(shop, order)).filter(({ kind }) => kind !== 'new_order');
  await ok(pack(shop, order, 0, { weight: '2.1' }));
  expect((await mails()).map(({ text_body }) => text_body.includes('pay@example.com'))).toEqual([
    false,
  ]);
  await ok(pack(shop, order, 1, { weight: '1.9' }));
  expect((await mails())[1]).toMatchObject({
    subject: 'Your order #1 has its final amount',
    text_body: expect.stringContaining('To: pay@example.com\nAmount: $39.96\nMessage: ORDER-1'),
  });
  await ok(pack(shop, order, 1, { weight: '2' }));
  expect((await mails()).at(-1)).toMatchObject({
    subject: 'Your order #1 has a new amount',
    text_body: expect.stringMatching(/\$40\.86, in place of \$39\.96.*Amount: \$40\.86/s),
  });
  await ship(shop, order);
  expect(pdfText(await ok(asGuest(shop, order).invoice()))).toMatch(/pay@example.com.*ORDER-1/s);
});

test('of a split payment only the cash is rounded and gives change, and each way is counted apart', async () => {
  const { shop, order, report } = await shippedOrder('etransfer');
  expect(order.balance_due).toBe('41.22');
  await ok(pay(shop, order, '20.04', { method: 'etransfer', reference: 'CA1234' }));
  await ok(pay(shop, order, '10', { method: 'card' }));
  const paid = await ok(deliver(shop, order, '20'));
  expect(paid).toMatchObject({
    balance_due: '0.00',
    payment_status: 'Paid',
    invoices: [{ number: 1 }],
  });
  expect(paid.payments).toMatchObject([
    { method: 'etransfer', amount: '20.04', reference: 'CA1234' },
    { method: 'card', amount: '10.00' },
    { method: 'cash', amount: '11.20', change: '8.80' },
  ]);
  const by_method = { cash: '11.20', card: '10.00', etransfer: '20.04' };
  expect(await report('cash-up')).toMatchObject({
    expected: '11.20',
    by_method,
    unsettled: [],
    other_payments: [{ reference: 'CA1234' }, { method: 'card' }],
  });
  expect(await report('sales')).toMatchObject({
    total_amount: '41.22',
    rounding: '0.02',
    by_method,
  });
});

test('a card in place of cash takes the rounding back, without a new invoice', async () => {
  const { shop, order, report } = await shippedOrder('cash');
  expect((await report('sales')).rounding).toBe('-0.02');
  expect(await ok(deliver(shop, order, '41.22', { method: 'card' }))).toMatchObject({
    balance_due: '0.00',
    invoices: [{ number: 1 }],
  });
  expect((await report('sales')).rounding).toBe('0.00');
  expect(await report('cash-up')).toMatchObject({ expected: '0.00', drivers: [] });
});

test('too large a transfer gives no change but a refund, which names its way', async () => {
  const { shop, order, report } = await shippedOrder('etransfer');
  expect(await ok(pay(shop, order, '50', { method: 'etransfer' }))).toMatchObject({
    balance_due: '-8.78',
    payments: [{ change: '0.00' }],
  });
  const refunded = await ok(pay(shop, order, '-8.78', { method: 'etransfer' }));
  expect(refunded.balance_due).toBe('0.00');
  expect(storyOf(refunded).at(-1)).toMatch(/Refund.*8\.78.*e-Transfer/);
  expect((await report('cash-up')).by_method).toEqual({
    cash: '0.00',
    card: '0.00',
    etransfer: '41.22',
  });
  expect((await ok(setStatus(shop, order, 'cancelled'))).balance_due).toBe('-41.22');
});

test('a customer who changes to e-Transfer is mailed how', async () => {
  const { shop, order } = await shippedOrder('cash');
  expect((await ok(amend(shop, order, { pay_by: 'etransfer' }))).balance_due).toBe('41.22');
  expect((await queuedMail(shop, order)).at(-1)!.text_body).toContain('Amount: $41.22');
});

test('an answer that was stored before orders had a way to pay is still given again', async () => {
  const { shop, order } = await shippedOrder('cash');
  const key = { 'Idempotency-Key': randomUUID() };
  const send = () =>
    fetch(`${shop.apiUrl}/orders/${order.id}/payments/`, {
      method: 'POST',
      headers: {
        ...key,
        authorization: `Bearer ${shop.owner.tokens.access}`,
        'content-type': 'application/json',
      },
      body: '{"amount":"5"}',
    });
  const { pay_by, ...older } = await (await send()).json();
  expect(pay_by).toBe('cash');
  await shop.db.write
    .updateTable('idempotency_keys')
    .set({ answer: JSON.stringify(older) })
    .execute();
  expect(await (await send()).json()).toEqual(older);
});

test('a refund that is due is mailed, and listed until it is paid back', async () => {
  const shop = await mondayShop({ ...EVERY_WAY, email: 'shop@example.com' });
  const order = await ok(
    shop.guest.post('/place_order/', {
      ...orderOf(line(await newProduct(shop), 3)),
      pay_by: 'etransfer',
    }),
  );
  const lastMails = async (count: number) =>
    (await queuedMail(shop, order))
      .slice(-count)
      .map(({ text_body }) => text_body)
      .join();
  const toRefund = () => ok(shop.owner.get('/orders/', { filter: { is_refund_due: true } }));
  await ok(pay(shop, order, '19', { method: 'etransfer' }));
  expect(await toRefund()).toEqual([]);
  await ok(pack(shop, order, 0, { quantity: 1 }));
  expect(await lastMails(1)).toContain('We owe you $10.00');
  await ok(asGuest(shop, order).cancel());
  expect(await lastMails(2)).toMatch(/We owe you \$19\.00.*\$19\.00 is to be refunded/s);
  expect(await toRefund()).toMatchObject([{ balance_due: '-19.00' }]);
  await ok(pay(shop, order, '-19', { method: 'etransfer' }));
  expect(await toRefund()).toEqual([]);
});

test('a card’s number is no reference', async () => {
  const shop = await mondayShop(EVERY_WAY);
  const order = await newOrder(shop, line(await newProduct(shop)));
  const byCard = (reference: string) => pay(shop, order, '1', { method: 'card', reference });
  for (const number of ['4111 1111 1111 1111', 'MC 5555-5555-5555-4444', '378282246310005'])
    expect(await refusalOf(byCard(number))).toBe('reference');
  await ok(byCard('4111 1111 1111 1112'));
});
