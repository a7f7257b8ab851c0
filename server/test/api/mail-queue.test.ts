// What staff see of the mail, and do with it.
import { expect, onTestFinished, test, vi } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

async function smtpServer() {
  const smtp = await startSmtpServer();
  onTestFinished(async () => void (await smtp.close()));
  return smtp;
}

const once = (shop: Shop, id: number, status: string) =>
  vi.waitFor(
    async () => {
      const mail = await ok(shop.owner.get(`/mail/${id}/`));
      expect(mail.status).toBe(status);
      return mail;
    },
    { timeout: 20_000 },
  );

test('without a mail server, mail is kept and can be read, and sending says why not', async () => {
  const shop = await shopForThisTest();
  const order = await newOrder(shop, line(await newProduct(shop)));
  const [mail] = await ok(shop.owner.get('/mail/', { filter: { order: order.id } }));
  expect(mail).toMatchObject({ kind: 'confirmation', status: 'queued', to: 'shopper@example.com' });
  expect(mail.html).toContain('Dates');
  expect(await ok(shop.owner.get('/mail/', { filter: { status: 'sent' } }))).toEqual([]);

  for (const path of [`/mail/${mail.id}/resend/`, '/mail/test/'])
    expect((await shop.owner.post(path, { to: 'a@example.com' })).body.code).toBe(
      'mail_not_set_up',
    );
  await ok(shop.owner.delete(`/mail/${mail.id}/`));
  expect((await shop.owner.get(`/mail/${mail.id}/`)).status).toBe(404);
});

test('mail over a day old goes out only when staff ask', async () => {
  const before = await shopForThisTest();
  await before.setTime(Date.now() - 25 * 3_600_000);
  await newOrder(before, line(await newProduct(before)));
  await before.stop();
  const smtp = await smtpServer();
  const shop = await shopForThisTest({ ...before.env, SMTP_URL: smtp.url });

  expect((await once(shop, 1, 'failed')).last_error).toBe('Not sent within a day.');
  expect((await ok(shop.owner.get('/reports/attention/'))).failed_mail).toBe(1);
  expect(smtp.received).toEqual([]);

  expect((await ok(shop.owner.post('/mail/1/resend/'))).id).toBe(1);
  await once(shop, 1, 'sent');
  await once(shop, (await ok(shop.owner.post('/mail/1/resend/'))).id, 'sent');
  expect(new Set(smtp.received.map((mail) => mail.messageId)).size).toBe(2);
});

test('a mail that is still waiting is not queued twice', async () => {
  const smtp = await smtpServer();
  smtp.refusals.push(...Array(20).fill(451));
  const shop = await shopForThisTest({ SMTP_URL: smtp.url });
  await newOrder(shop, line(await newProduct(shop)));
  expect((await shop.owner.post('/mail/1/resend/')).body.code).toBe('mail_waiting');
  await expect
    .poll(async () => (await ok(shop.owner.get('/reports/attention/'))).delayed_mail, {
      timeout: 20_000,
    })
    .toBe(1);
});

test('mail counts as tested once a test has gone out, and only for that server', async () => {
  const smtp = await smtpServer();
  const shop = await shopForThisTest({ SMTP_URL: smtp.url });
  const isTested = async (at: Shop) => (await ok(at.owner.get('/api/setup/'))).done.mail;
  const sendTest = async () =>
    (await ok(shop.owner.post('/mail/test/', { to: 'a@example.com' }))).id;

  smtp.refusals.push(550);
  expect((await once(shop, await sendTest(), 'failed')).last_error).toContain('550');
  expect(await isTested(shop)).toBe(false);
  await once(shop, await sendTest(), 'sent');
  await expect.poll(() => isTested(shop), { timeout: 20_000 }).toBe(true);

  await shop.stop();
  const moved = await shopForThisTest({ ...shop.env, SMTP_URL: (await smtpServer()).url });
  expect(await isTested(moved)).toBe(false);
});
