import { decodeJwt } from 'jose';
import { afterAll, describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../../src/lib/clock.ts';
import { clientFor, ok } from '../support/client.ts';
import { statusCounts, times } from '../support/records.ts';
import { openShop, PASSWORD, shopForThisTest } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());

const register = (username: string, more = {}) =>
  shop.guest.post('/api/user/register/', {
    username,
    password: PASSWORD,
    email: `${username}@example.com`,
    first_name: 'Sample',
    last_name: 'Shopper',
    ...more,
  });
const signIn = (username: string, password = PASSWORD) =>
  shop.guest.post('/api/token/', { username, password });

describe('registering', () => {
  test('trims text, stores an Argon2id hash, and grants no rights that were asked for', async () => {
    const user = await ok(
      register(' Plain ', { email: ' plain@example.com ', is_staff: true, is_owner: true, id: 1 }),
    );
    expect(user).toMatchObject({
      username: 'Plain',
      email: 'plain@example.com',
      is_staff: false,
      is_owner: false,
    });
    const row = await shop.db.read
      .selectFrom('users')
      .selectAll()
      .where('id', '=', user.id)
      .executeTakeFirst();
    expect(row?.password_hash).toMatch(/^\$argon2id\$/);
  });

  test('refuses a name or address that is taken in any letter case', async () => {
    await ok(register('émile'));
    expect((await register('ÉMILE')).body).toEqual({
      username: ['Username already exists'],
      email: ['Email already in use'],
    });
  });

  test('names every bad field, whether its form is wrong or it is taken', async () => {
    const { status, body } = await register('owner', {
      password: 'short',
      email: 'nope',
      first_name: '  ',
      last_name: undefined,
    });
    expect(status).toBe(400);
    expect(body).toEqual({
      username: ['Username already exists'],
      password: ['Use at least 8 characters.'],
      email: ['Enter a valid email address.'],
      first_name: ['This field may not be blank.'],
      last_name: ['This field is required.'],
    });
  });

  test('takes a username with an @ only where it is the own address', async () => {
    expect(
      (await register('victim@example.com', { email: 'thief@example.com' })).body,
    ).toHaveProperty('username');
    expect((await register('Own@example.com', { email: 'own@example.com' })).status).toBe(201);
  });

  test('gives one account when the same name is sent several times at once', async () => {
    expect(statusCounts(await Promise.all(times(6, () => register('racer'))))).toEqual({
      201: 1,
      400: 5,
    });
  });
});

describe('sessions', () => {
  test('signing in takes the username or address in any case, and the password exactly', async () => {
    await ok(register('exact', { password: ' spaces count ' }));
    expect((await signIn('EXACT', ' spaces count ')).status).toBe(200);
    expect((await signIn(' Exact@Example.com', ' spaces count ')).status).toBe(200);
    for (const wrong of [await signIn('exact', 'spaces count'), await signIn('nobody')]) {
      expect(wrong).toMatchObject({ status: 401, body: { detail: 'Invalid credentials' } });
    }
  });

  test('an access token lasts 15 minutes, and is renewed for 30 days', async () => {
    const own = await shopForThisTest();
    const customer = await own.newCustomer();
    const { exp, iat } = decodeJwt(customer.tokens.access);
    expect(exp! - iat!).toBe(15 * 60);

    await own.advance(16 * MINUTE);
    expect((await customer.get('/api/auth/user/')).status).toBe(401);
    const { access } = await ok(customer.post('/api/token/refresh/', customer.tokens));
    expect((await clientFor(own.apiUrl, access).get('/api/auth/user/')).body).toEqual(
      customer.user,
    );

    await own.advance(30 * DAY);
    expect((await customer.post('/api/token/refresh/', customer.tokens)).status).toBe(401);
  });

  test('a token of the other kind, of another shop or without a signature is refused', async () => {
    const { access, refresh } = shop.owner.tokens;
    const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${access.split('.')[1]}.`;
    for (const token of [refresh, unsigned, (await shopForThisTest()).owner.tokens.access]) {
      expect((await clientFor(shop.apiUrl, token).get('/api/auth/user/')).status).toBe(401);
    }
    expect((await shop.guest.post('/api/token/refresh/', { refresh: access })).status).toBe(401);
  });

  test('signing out ends that session at once, and no other', async () => {
    const phone = await shop.newCustomer();
    const laptop = await shop.signIn(phone.user.username);
    await ok(phone.post('/api/token/revoke/', phone.tokens));
    expect((await phone.get('/api/auth/user/')).status).toBe(401);
    expect((await phone.post('/api/token/refresh/', phone.tokens)).status).toBe(401);
    expect((await laptop.get('/api/auth/user/')).status).toBe(200);
  });

  test('a session outlasts a restart, and the owner is made only once', async () => {
    const before = await shopForThisTest();
    await before.stop();
    const after = await shopForThisTest({
      ...before.env,
      ADMIN_USERNAME: 'second',
      ADMIN_PASSWORD: 'another password',
    });
    const users = await ok(clientFor(after.apiUrl, before.owner.tokens.access).get('/api/users/'));
    expect(users).toEqual([before.owner.user]);
  });
});

describe('the profile', () => {
  test('can be written back as it was read, and changes only what it may', async () => {
    const customer = await shop.newCustomer();
    const change = { phone_number: '416-555-0143', last_name: '' };
    const saved = await ok(
      customer.patch('/api/auth/user/', {
        ...customer.user,
        ...change,
        is_staff: true,
        username: 'other',
      }),
    );
    expect(saved).toEqual({ ...customer.user, ...change });
    expect(await ok(customer.get('/api/auth/user/'))).toEqual(saved);
    expect((await shop.owner.patch('/api/auth/user/', shop.owner.user)).body).toEqual(
      shop.owner.user,
    );
  });

  test('needs an address that is valid and unused', async () => {
    const [customer, other] = [await shop.newCustomer(), await shop.newCustomer()];
    const errorFor = async (email: string) =>
      (await customer.patch('/api/auth/user/', { email })).body.email;
    expect(await errorFor(other.user.email.toUpperCase())).toEqual(['Email already in use']);
    expect(await errorFor('a@example.com, b@example.com')).toEqual([
      'Enter a valid email address.',
    ]);
    expect(await errorFor('')).toEqual(['This field may not be blank.']);
  });

  test('moves a username that is the address along with it', async () => {
    const customer = await shop.newCustomer({
      username: 'old@example.com',
      email: 'old@example.com',
    });
    expect(
      (await ok(customer.patch('/api/auth/user/', { email: 'new@example.com' }))).username,
    ).toBe('new@example.com');
    expect((await signIn('old@example.com')).status).toBe(401);
  });
});

describe('managing users', () => {
  test('the list is searched, filtered and sorted, and one user can be read', async () => {
    const b = await shop.newCustomer({ username: 'b-listed', last_name: 'Côté' });
    const a = await shop.newCustomer({ username: 'A-listed', last_name: 'Cote' });
    expect(
      await ok(
        shop.owner.get('/api/users/', { filter: { q: 'cote listed' }, sort: ['username', 'ASC'] }),
      ),
    ).toEqual([a.user, b.user]);
    expect(
      await ok(shop.owner.get('/api/users/', { filter: { q: 'cote', is_staff: true } })),
    ).toEqual([]);
    expect(await ok(shop.owner.get(`/api/users/${b.user.id}/`))).toEqual(b.user);
  });

  test('losing staff rights or the account counts at once', async () => {
    const member = await shop.newStaff();
    const path = `/api/users/${member.user.id}/`;
    expect((await member.get('/api/users/')).status).toBe(200);
    await ok(shop.owner.patch(path, { is_staff: false }));
    expect((await member.get('/api/users/')).status).toBe(403);
    await ok(shop.owner.delete(path));
    expect((await member.get('/api/auth/user/')).status).toBe(401);
    expect((await member.post('/api/token/refresh/', member.tokens)).status).toBe(401);
    expect((await shop.owner.delete(path)).status).toBe(404);
  });

  test('nobody deletes themselves, staff do not delete staff, and the owner stays staff', async () => {
    const [member, colleague] = [await shop.newStaff(), await shop.newStaff()];
    const pathOf = ({ user }: any) => `/api/users/${user.id}/`;
    expect((await member.delete(pathOf(member))).body.code).toBe('own_account');
    expect((await shop.owner.delete(pathOf(shop.owner))).body.code).toBe('own_account');
    expect((await member.delete(pathOf(colleague))).status).toBe(403);
    expect((await member.delete(pathOf(shop.owner))).status).toBe(403);
    expect((await shop.owner.patch(pathOf(shop.owner), { is_staff: false })).body.code).toBe(
      'owner_account',
    );
  });

  test('two owners who delete each other at once leave one', async () => {
    const own = await shopForThisTest();
    const second = await own.newStaff();
    await own.db.write.updateTable('users').set({ is_owner: 1 }).execute();
    await Promise.all([
      own.owner.delete(`/api/users/${second.user.id}/`),
      second.delete(`/api/users/${own.owner.user.id}/`),
    ]);
    expect(await own.db.read.selectFrom('users').select('is_owner').execute()).toEqual([
      { is_owner: 1 },
    ]);
  });
});
