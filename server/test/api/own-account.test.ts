import { afterAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { mailedCodes, verify } from '../support/mailed-links.ts';
import { line, newProduct, orderOf } from '../support/records.ts';
import { openShop, PASSWORD } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());
const product = await newProduct(shop);

await ok(shop.owner.patch('/api/settings/', { email: 'shop@example.com' }));

const CONFIRM = '/api/auth/verification/confirm/';
const guestOrder = (email: string) =>
  ok(shop.guest.post('/place_order/', { ...orderOf(line(product)), email }));
const idsOf = async (customer: any) =>
  (await ok(customer.get('/orders/'))).map(({ id }: any) => id);

test('verifying brings in the guest orders of exactly that address', async () => {
  const theirs = await guestOrder('Kin@Example.com');
  // The last begins with the Kelvin sign.
  for (const other of ['kin+other@example.com', 'other@example.com', '\u212Ain@example.com'])
    await guestOrder(other);
  const customer = await shop.newCustomer({ email: 'kin@example.com' });
  const own = await ok(customer.post('/orders/', orderOf(line(product))));
  expect(await idsOf(customer)).toEqual([own.id]);

  expect((await ok(verify(shop, customer))).is_email_verified).toBe(true);
  expect(await idsOf(customer)).toEqual([own.id, theirs.id]);
  expect((await verify(shop, customer)).status).toBe(400);
  expect((await ok(shop.guest.get(`/orders/${theirs.id}/`, { key: theirs.key }))).id).toBe(
    theirs.id,
  );
});

test('a link works only in a session of its own account, and other tries do not spend it', async () => {
  const [customer, other] = [await shop.newCustomer(), await shop.newCustomer()];
  const [code] = await mailedCodes(shop, 'verification', customer.user.email);
  expect((await shop.guest.post(CONFIRM, { code })).status).toBe(401);
  expect((await other.post(CONFIRM, { code })).body.code[0]).toContain('another account');
  expect(
    (await ok(other.patch('/api/auth/user/', { is_email_verified: true }))).is_email_verified,
  ).toBe(false);
  expect((await customer.post(CONFIRM, { code })).status).toBe(200);
});

test('a change of address voids the verification and its open links, even if it is changed back', async () => {
  const [verified, waiting] = [await shop.newCustomer(), await shop.newCustomer()];
  await ok(verify(shop, verified));
  const moveTo = (customer: any, email: string) => ok(customer.patch('/api/auth/user/', { email }));
  expect((await moveTo(verified, verified.user.email.toUpperCase())).is_email_verified).toBe(true);
  expect((await moveTo(verified, 'new@example.com')).is_email_verified).toBe(false);
  expect(await ok(shop.owner.get('/mail/', { filter: { kind: 'account' } }))).toMatchObject([
    { to: verified.user.email.toUpperCase() },
  ]);

  const [code] = await mailedCodes(shop, 'verification', waiting.user.email);
  await moveTo(waiting, 'someone-else@example.com');
  expect((await waiting.post(CONFIRM, { code })).status).toBe(400);
  await moveTo(waiting, waiting.user.email);
  expect((await waiting.post(CONFIRM, { code })).status).toBe(400);
  await ok(waiting.post('/api/auth/verification/'));
  expect((await verify(shop, waiting)).status).toBe(200);
});

test('one’s data is one’s own, with messages only by a verified address', async () => {
  const staff = await shop.newStaff();
  const order = await ok(staff.post('/orders/', orderOf(line(product))));
  await ok(shop.owner.patch(`/orders/${order.id}/`, { staff_notes: 'For staff' }));
  await ok(shop.guest.post('/contact/', { name: 'A', email: staff.user.email, message: 'Hello' }));
  const data = () => ok(staff.get('/api/auth/user/data/'));
  expect(await data()).toMatchObject({
    profile: { id: staff.user.id },
    orders: [{ id: order.id }],
    messages: [],
  });
  await ok(verify(shop, staff));
  expect((await data()).messages).toMatchObject([{ message: 'Hello' }]);
  expect(JSON.stringify(await data())).not.toContain('For staff');
});

test('deleting one’s account takes the password, and leaves the orders for the books', async () => {
  const customer = await shop.newCustomer();
  const { email } = await ok(verify(shop, customer));
  const { id } = await ok(customer.post('/orders/', orderOf(line(product))));
  await ok(shop.guest.post('/contact/', { name: 'A', email, message: 'Hello' }));
  const before = await ok(shop.owner.get(`/orders/${id}/`));
  const remove = (client: any, current_password: string) =>
    client.post('/api/auth/user/delete/', { current_password });

  expect((await remove(customer, 'wrong')).status).toBe(400);
  expect((await remove(shop.owner, PASSWORD)).body.code).toBe('own_account');
  await ok(remove(customer, PASSWORD));
  expect((await customer.get('/api/auth/user/')).status).toBe(401);
  expect(await ok(shop.owner.get(`/orders/${id}/`))).toEqual(before);
  expect(JSON.stringify(await ok(shop.owner.get('/contact/')))).not.toContain(email);
  expect(
    JSON.stringify(await ok(shop.owner.get('/mail/', { filter: { kind: 'contact' } }))),
  ).not.toContain(email);
  expect(await idsOf(await shop.newCustomer({ email }))).toEqual([]);
});
