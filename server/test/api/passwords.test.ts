import { afterAll, expect, onTestFinished, test } from 'vitest';
import { clientFor, ok } from '../support/client.ts';
import { mailedCodes, resetCode, verify } from '../support/mailed-links.ts';
import { statusCounts, times } from '../support/records.ts';
import { openShop, PASSWORD, shopForThisTest } from '../support/shop.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const shop = await openShop();
afterAll(() => shop.close());

const NEW = 'another sample phrase';
const reset = (code: string, password = NEW, at = shop) =>
  at.guest.post('/api/password-reset/confirm/', { code, password });
const statusOf = async (client: any) => (await client.get('/api/auth/user/')).status;
const signInStatus = async (username: string, password: string) =>
  (await shop.guest.post('/api/token/', { username, password })).status;

test.each([
  'short',
  'Password123',
  'iloveyou',
  'bismillah',
  '98765432',
  'abababab',
  'AsswadGrocery1!',
  'sample-name',
  '         ',
])('the password %j is refused', async (password) => {
  const details = {
    username: 'sample-name',
    email: 'name@example.com',
    first_name: 'A',
    last_name: 'B',
  };
  const { status, body } = await shop.guest.post('/api/user/register/', { ...details, password });
  expect([status, Object.keys(body)]).toEqual([400, ['password']]);
});

test('a change needs the current password, and ends all other sessions and open links', async () => {
  const here = await shop.newCustomer();
  const { username, email } = await ok(verify(shop, here));
  const [elsewhere, code] = [await shop.signIn(username), await resetCode(shop, email)];
  for (const [body, field] of [
    [{ password: NEW }, 'current_password'],
    [{ current_password: 'wrong', password: NEW }, 'current_password'],
    [{ current_password: PASSWORD, password: 'password1' }, 'password'],
  ] as const)
    expect(Object.keys((await here.post('/api/auth/password/', body)).body)).toEqual([field]);

  await ok(here.post('/api/auth/password/', { current_password: PASSWORD, password: NEW }));
  expect([await statusOf(here), await statusOf(elsewhere)]).toEqual([200, 401]);
  expect((await shop.guest.post('/api/token/refresh/', elsewhere.tokens)).status).toBe(401);
  expect([await signInStatus(username, PASSWORD), await signInStatus(username, NEW)]).toEqual([
    401, 200,
  ]);
  expect((await reset(code)).status).toBe(400);
  expect(await ok(shop.owner.get('/mail/', { filter: { kind: 'account' } }))).toMatchObject([
    { to: email, subject: 'Your password was changed' },
  ]);
});

test('a known and an unknown address get the same answers, up to and past the limit', async () => {
  const own = await shopForThisTest({ RATE_LIMITS: 'on' });
  await own.setTime(Date.now());
  const { email } = (await own.newCustomer()).user;
  async function answersFor(address: string) {
    const answers = [];
    while (answers.length < 6) {
      const { status, body } = await own.guest.post('/api/password-reset/', { email: address });
      answers.push({ status, body });
    }
    return answers;
  }
  const known = await answersFor(email.toUpperCase());
  expect(statusCounts(known)).toEqual({ 202: 5, 429: 1 });
  expect(await answersFor('nobody@example.com')).toEqual(known);
  expect(await mailedCodes(own, 'reset', email)).toHaveLength(5);
  expect(await mailedCodes(own, 'reset', 'nobody@example.com')).toEqual([]);
});

test('a link works once, signs in, and ends every other session and link', async () => {
  const before = await shop.newCustomer();
  const { username, email } = before.user;
  const [earlier, code] = [await resetCode(shop, email), await resetCode(shop, email)];
  expect(await ok(shop.guest.post('/api/password-reset/check/', { code }))).toEqual({ username });
  expect((await reset(code, email)).body).toHaveProperty('password');

  const answers = await Promise.all(times(3, () => reset(code)));
  expect(statusCounts(answers)).toEqual({ 200: 1, 400: 2 });
  const after = clientFor(shop.apiUrl, answers.find(({ status }) => status === 200)!.body.access);
  expect([await statusOf(before), await statusOf(after)]).toEqual([401, 200]);
  expect((await reset(earlier)).body.code[0]).toContain('used or has expired');
  expect(await signInStatus(username, NEW)).toBe(200);
});

test('a link lasts an hour, dies with its address, and serves no other purpose', async () => {
  const own = await shopForThisTest();
  await own.setTime(Date.now());
  const [mover, waiter] = [await own.newCustomer(), await own.newCustomer()];
  const codes = [await resetCode(own, mover.user.email), await resetCode(own, waiter.user.email)];
  await ok(mover.patch('/api/auth/user/', { email: 'moved@example.com' }));
  expect((await reset(codes[0], NEW, own)).status).toBe(400);
  expect(
    (await reset((await mailedCodes(own, 'verification', 'moved@example.com'))[0], NEW, own))
      .status,
  ).toBe(400);
  await own.advance(3_600_000);
  expect((await reset(codes[1], NEW, own)).status).toBe(400);
});

test('staff never see the links, and once sent, nor does the database hold them', async () => {
  const code = await resetCode(shop, (await shop.newCustomer()).user.email);
  const mails = await ok(shop.owner.get('/mail/', { range: [0, 1] }));
  expect(mails).toMatchObject(
    ['reset', 'verification'].map((kind) => ({ kind, is_private: true, text: '', html: '' })),
  );
  expect(
    JSON.stringify([await ok(shop.owner.get(`/mail/${mails[0].id}/`)), shop.logLines]),
  ).not.toContain(code);
  expect((await shop.owner.post(`/mail/${mails[0].id}/resend/`)).body.code).toBe('mail_private');

  const smtp = await startSmtpServer();
  onTestFinished(async () => void (await smtp.close()));
  const own = await shopForThisTest({ SMTP_URL: smtp.url });
  await own.newCustomer();
  await expect
    .poll(() => own.db.read.selectFrom('mail').selectAll().execute())
    .toMatchObject([{ status: 'sent', text_body: '', html_body: '' }]);
  expect(smtp.received[0].text).toContain('/verify-email#code=');
  expect(smtp.received[0].html).toContain('/verify-email#code=');
});
