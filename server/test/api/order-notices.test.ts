import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newProduct, orderOf, setStatus } from '../support/records.ts';
import { shopForThisTest } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const MARKUP = '<a href=//example.com>x</a>';

test('the shop hears of an order, and the customer when it moves, with all markup as text', async () => {
  const smtp = await startSmtpServer();
  onTestFinished(async () => void (await smtp.close()));
  const shop = await shopForThisTest({ SMTP_URL: smtp.url });
  await ok(
    shop.owner.patch('/api/settings/', {
      email: 'shop@example.com',
      phone: MARKUP,
      address: MARKUP,
    }),
  );
  const product = await newProduct(shop, { name: MARKUP, variants: [{ name: MARKUP }] });
  const typed = { name: MARKUP, contact_number: MARKUP, shipping_address: MARKUP, note: MARKUP };
  const order = await ok(shop.guest.post('/place_order/', { ...orderOf(line(product)), ...typed }));
  await ok(shop.owner.patch(`/orders/${order.id}/`, { tracking_number: MARKUP }));
  for (const status of ['processing', 'shipped', 'shipped', 'completed', 'cancelled'])
    await ok(setStatus(shop, order, status));
  await ok(
    shop.guest.post('/contact/', {
      name: MARKUP,
      email: 'a@example.com',
      phone: MARKUP,
      message: MARKUP,
    }),
  );

  await expect.poll(() => smtp.received.length).toBe(6);
  expect(smtp.received.map(({ recipients, subject }) => `${recipients}: ${subject}`)).toEqual([
    'shopper@example.com: Your Asswad Grocery order #1',
    'shop@example.com: New order #1',
    'shopper@example.com: Your order #1 is on its way',
    'shopper@example.com: Your order #1 is completed',
    'shopper@example.com: Your order #1 is cancelled',
    `shop@example.com: Message from ${MARKUP}`,
  ]);
  for (const { html, text } of smtp.received) {
    expect(text).toContain(MARKUP);
    expect(html).toContain('&#60;a href=//example.com&#62;');
    expect(html).not.toContain('<a href=//');
  }
  const [, toShop, onItsWay] = smtp.received;
  expect(toShop.text).toContain('http://localhost:3001/orders/1');
  expect(toShop.text).not.toContain(order.key);
  expect(onItsWay.text).toMatch(new RegExp(`The total is \\$11\\.00.*#key=${order.key}`, 's'));
});

test('mail is forgotten after 90 days', async () => {
  const before = await shopForThisTest();
  for (const days of [91, 89]) {
    await before.setTime(Date.now() - days * 86_400_000);
    await before.newCustomer();
  }
  await before.stop();
  const { owner } = await shopForThisTest(before.env);
  await expect.poll(() => ok(owner.get('/mail/'))).toMatchObject([{ id: 2 }]);
});
