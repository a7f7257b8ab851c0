import { randomUUID } from 'node:crypto';
import { createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { DAY, MINUTE } from '../../src/lib/clock.ts';
import { ok } from '../support/client.ts';
import { freePort } from '../../../scripts/lib/ports.js';
import { line, newOrder, newProduct, orderOf, queuedMail, times } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

async function smtpForThisTest(port?: number) {
  const smtp = await startSmtpServer(port);
  onTestFinished(async () => void (await smtp.close()));
  return smtp;
}

async function shopWithMail() {
  const smtp = await smtpForThisTest();
  const shop = await shopForThisTest({
    SMTP_URL: smtp.url,
    MAIL_FROM: 'Asswad Grocery <orders@example.com>',
    SHOP_URL: 'https://shop.example.com',
  });
  return {
    smtp,
    shop,
    product: await newProduct(shop, {
      name: 'Rice',
      variants: [{ name: '10 lb', price: '18.99' }],
    }),
  };
}

const mailBecomes = (shop: Shop, order: any, ...rows: object[]) =>
  expect.poll(() => queuedMail(shop, order)).toMatchObject(rows);
const SENT = { status: 'sent' };

test('the confirmation has the prices, the total and a link to the order, as HTML and as text', async () => {
  const { smtp, shop, product } = await shopWithMail();
  const order = await newOrder(shop, line(product, 2));
  await mailBecomes(shop, order, SENT);

  const [mail] = smtp.received;
  expect(mail).toMatchObject({
    recipients: ['shopper@example.com'],
    subject: `Your Asswad Grocery order #${order.id}`,
    from: { value: [{ address: 'orders@example.com' }] },
  });
  for (const part of [mail.text, mail.html]) {
    for (const fact of [
      'Rice (10 lb)',
      '2 × $18.99',
      '$37.98',
      '$4.00',
      '$41.98',
      '1 Sample Street',
      `https://shop.example.com/orders/${order.id}#key=${order.key}`,
    ]) {
      expect(part.replace(/<\/?bdi>/g, '')).toContain(fact);
    }
  }
});

test('what a shopper or staff typed stays text', async () => {
  const { smtp, shop } = await shopWithMail();
  const markup = '<img src=x onerror=alert(1)>\r\nBcc: other@example.com';
  await ok(shop.owner.patch('/api/settings/', { address: markup }));
  const product = await newProduct(shop, { name: markup, variants: [{ name: markup }] });
  const order = await ok(
    shop.guest.post('/place_order/', {
      ...orderOf(line(product)),
      name: markup,
      shipping_address: markup,
      note: markup,
    }),
  );
  await mailBecomes(shop, order, SENT);
  expect(smtp.received[0].recipients).toEqual(['shopper@example.com']);
  expect(smtp.received[0].html).not.toContain('<img');
  expect(smtp.received[0].html).toContain('&#60;img src=x');
});

test('an order sent again after its answer was lost is one order and one mail', async () => {
  const { smtp, shop, product } = await shopWithMail();
  const headers = { 'Idempotency-Key': randomUUID() };
  await shop.guest.post('/place_order/', orderOf(line(product)), headers);
  const order = await ok(shop.guest.post('/place_order/', orderOf(line(product)), headers));
  await mailBecomes(shop, order, SENT);
  expect(await ok(shop.owner.get('/orders/'))).toHaveLength(1);
  expect(smtp.received).toHaveLength(1);
});

test('only staff can have it sent again, and only to the stored address', async () => {
  const { smtp, shop, product } = await shopWithMail();
  const customer = await shop.newCustomer();
  const order = await ok(customer.post('/orders/', orderOf(line(product))));
  const ask = (client: any, orderId: number) =>
    client.post('/api/send-confirmation-email/', {
      orderId,
      to: 'other@example.com',
      name: 7,
      totalAmount: '0.01',
      items: 'any',
    });

  for (const answer of [
    await ask(customer, order.id),
    await ask(shop.guest, order.id),
    await ask(shop.guest, 999),
  ]) {
    expect(answer).toMatchObject({ status: 202, body: { detail: 'Accepted.' } });
  }
  await mailBecomes(shop, order, SENT);
  expect((await ask(shop.owner, 999)).status).toBe(404);
  await ok(ask(shop.owner, order.id));
  await mailBecomes(shop, order, SENT, SENT);
  const [first, again] = smtp.received.slice(-2);
  expect(first.subject).toContain('order #');
  expect(again).toMatchObject({ recipients: ['shopper@example.com'], text: first.text });
});

test('a 4xx is tried again later, and a 5xx is not', async () => {
  const { smtp, shop, product } = await shopWithMail();
  await shop.advance(0);
  smtp.refusals.push(451, 550);
  const [delayed, refused] = [
    await newOrder(shop, line(product)),
    await newOrder(shop, line(product)),
  ];
  await mailBecomes(shop, refused, {
    status: 'failed',
    last_error: expect.stringContaining('550'),
  });
  await mailBecomes(shop, delayed, { status: 'queued', attempts: 1 });

  await shop.advance(MINUTE);
  await mailBecomes(shop, delayed, { status: 'sent', attempts: 2 });
  await mailBecomes(shop, refused, { status: 'failed', attempts: 1 });
});

test('a server that wants a password fails no mail for good', async () => {
  const { smtp, shop, product } = await shopWithMail();
  smtp.refusals.push(530);
  await mailBecomes(shop, await newOrder(shop, line(product)), { status: 'sent', attempts: 2 });
});

test('mail waits for a server that is down, across a restart', async () => {
  const port = await freePort();
  const before = await shopForThisTest({ SMTP_URL: `smtp://127.0.0.1:${port}` });
  const order = await newOrder(before, line(await newProduct(before)));
  await mailBecomes(before, order, {
    status: 'queued',
    last_error: expect.stringContaining('ECONNREFUSED'),
  });
  await before.stop();

  const smtp = await smtpForThisTest(port);
  const after = await shopForThisTest(before.env);
  await after.advance(MINUTE);
  await mailBecomes(after, order, SENT);
  expect(smtp.received).toHaveLength(1);
});

test('checkout does not wait for a mail server that never answers', async () => {
  const [port, callers] = [await freePort(), [] as Socket[]];
  const silent = createServer((socket) => callers.push(socket)).listen(port, '127.0.0.1');
  const shop = await shopForThisTest({ SMTP_URL: `smtp://127.0.0.1:${port}` });
  const product = await newProduct(shop);
  const first = await newOrder(shop, line(product));
  await expect.poll(() => callers).toHaveLength(1);

  await newOrder(shop, line(product));
  expect(await queuedMail(shop, first)).toMatchObject([{ status: 'queued', last_error: null }]);
  silent.close();
  for (const socket of callers) socket.destroy();
});

test('without a mail server it is kept; once a day old it is no longer sent', async () => {
  const before = await shopForThisTest();
  const product = await newProduct(before);
  const recent = await newOrder(before, line(product));
  await before.advance(-2 * DAY);
  const old = await newOrder(before, line(product));
  await before.stop();

  const smtp = await smtpForThisTest();
  const after = await shopForThisTest({ ...before.env, SMTP_URL: smtp.url });
  await mailBecomes(after, recent, SENT);
  await mailBecomes(after, old, { status: 'failed', last_error: 'Not sent within a day.' });
  expect(smtp.received).toHaveLength(1);
});

test('two servers on one database send each mail once', async () => {
  const { smtp, shop, product } = await shopWithMail();
  await shopForThisTest(shop.env);
  const orders = [];
  for (const wanted of times(10, () => line(product))) orders.push(await newOrder(shop, wanted));
  for (const order of orders) await mailBecomes(shop, order, { status: 'sent', attempts: 1 });
  expect(smtp.received).toHaveLength(10);
});
