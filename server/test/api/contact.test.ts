import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { shopForThisTest } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const MESSAGE = {
  name: 'Sample\r\nBcc: other@example.com',
  email: 'shopper@example.com',
  phone: '416-555-0142',
  message: 'Any <b>okra</b>?',
};

test("a message is stored, and mailed to the shop's address or else the owner's", async () => {
  const smtp = await startSmtpServer();
  onTestFinished(async () => void (await smtp.close()));
  const shop = await shopForThisTest({ SMTP_URL: smtp.url });
  const send = () => ok(shop.guest.post('/contact/', MESSAGE));

  const unmailed = await send();
  await ok(shop.owner.patch('/api/auth/user/', { email: 'owner@example.com' }));
  const toOwner = await send();
  await ok(shop.owner.patch('/api/settings/', { email: 'shop@example.com' }));
  const toShop = await send();

  expect(unmailed).toMatchObject(MESSAGE);
  expect(await ok(shop.owner.get('/contact/'))).toEqual([toShop, toOwner, unmailed]);
  const messages = () => smtp.received.filter(({ subject }) => subject.startsWith('Message from'));
  await expect
    .poll(() => messages().map((mail) => mail.recipients))
    .toEqual([['owner@example.com'], ['shop@example.com']]);
  const [mail] = messages();
  expect(mail.replyTo.text).toBe('shopper@example.com');
  expect(mail.text).toMatch(/Any <b>okra<\/b>\?.*416-555-0142/s);
  expect(mail.html).not.toContain('<b>');
});

test('it needs a name, an address and some words, but no phone number', async () => {
  const { guest } = await shopForThisTest();
  expect(
    Object.keys((await guest.post('/contact/', { email: 'x', message: ' ' })).body).sort(),
  ).toEqual(['email', 'message', 'name']);
  expect((await ok(guest.post('/contact/', { ...MESSAGE, phone: undefined }))).phone).toBe('');
});

test('staff mark a message as read, find the unread ones, and delete one', async () => {
  const shop = await shopForThisTest();
  const message = { name: 'Sample', email: 'shopper@example.com', message: 'Hello' };
  for (const name of ['First', 'Second'])
    await ok(shop.guest.post('/contact/', { ...message, name, is_read: true }));
  const unread = () => ok(shop.owner.get('/contact/', { filter: { is_read: false } }));
  expect(await unread()).toMatchObject([{ name: 'Second' }, { name: 'First' }]);
  expect((await ok(shop.owner.patch('/contact/1/', { is_read: true }))).is_read).toBe(true);
  expect(await unread()).toMatchObject([{ name: 'Second' }]);
  await ok(shop.owner.delete('/contact/2/'));
  expect(await unread()).toEqual([]);
  expect((await shop.owner.delete('/contact/2/')).status).toBe(404);
});
