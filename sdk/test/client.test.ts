// The SDK against a real server.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY, MINUTE } from '../../server/src/lib/clock.ts';
import { freePort } from '../../scripts/lib/ports.js';
import { line, newProduct, orderOf, picture, times } from '../../server/test/support/records.ts';
import { PASSWORD, shopForThisTest } from '../../server/test/support/shop.ts';
import {
  ApiError,
  asForm,
  createShopClient,
  eachRow,
  memoryTokens,
  NetworkError,
  pageRange,
  unwrap,
  unwrapPage,
} from '../src/index.ts';

const REFRESH = '/api/token/refresh/';

async function signedInClient() {
  const shop = await shopForThisTest();
  const wire = { paths: [] as string[], intercept: (() => undefined) as (path: string) => any };
  const [tokens, onSessionEnd] = [memoryTokens(), vi.fn()];
  const client = createShopClient({
    baseUrl: shop.apiUrl,
    tokens,
    onSessionEnd,
    async fetch(request) {
      const { pathname } = new URL(request.url);
      wire.paths.push(pathname);
      return (await wire.intercept(pathname)) ?? fetch(request);
    },
  });
  await client.signIn('owner', PASSWORD);
  wire.paths.length = 0;
  return { shop, client, api: client.api, tokens, onSessionEnd, wire };
}

describe('the session', () => {
  test('five calls that the server finds expired share one refresh, and are sent again whole', async () => {
    const { shop, api, wire } = await signedInClient();
    await shop.advance(16 * MINUTE);
    const made = await Promise.all(
      times(5, (index) =>
        unwrap(api.POST('/product/categories/', { body: { name: `Aisle ${index}` } })),
      ),
    );
    expect(made.map(({ name }) => name)).toEqual(times(5, (index) => `Aisle ${index}`));
    expect(wire.paths.filter((path) => path === REFRESH)).toHaveLength(1);
  });

  test('a token that is seen to have expired is renewed before anything is sent', async () => {
    const { api, wire } = await signedInClient();
    vi.setSystemTime(Date.now() + 16 * MINUTE);
    onTestFinished(() => void vi.useRealTimers());
    await Promise.all(times(5, () => unwrap(api.GET('/api/auth/user/'))));
    expect(wire.paths).toEqual([REFRESH, ...times(5, () => '/api/auth/user/')]);
  });

  test("staff never get a shopper's view of the catalogue because their token ran out", async () => {
    const { shop, client } = await signedInClient();
    await newProduct(shop);
    await shop.advance(16 * MINUTE);
    expect(await unwrap(client.api.GET('/product/products/'))).toMatchObject([{ price: '5.00' }]);
    expect(await unwrap(client.guest.GET('/product/products/'))).toMatchObject([{ price: null }]);
  });

  test('a refused refresh ends it, once', async () => {
    const { shop, client, onSessionEnd } = await signedInClient();
    await shop.advance(31 * DAY);
    const answers = await Promise.all(times(3, () => client.api.GET('/api/auth/user/')));
    expect(answers.map(({ response }) => response.status)).toEqual([401, 401, 401]);
    expect([client.hasSession(), onSessionEnd.mock.calls.length]).toEqual([false, 1]);
  });

  test("a write that finds it ended is refused, and not sent as a guest's", async () => {
    const { shop, api, tokens } = await signedInClient();
    const body: any = orderOf(line(await newProduct(shop)));
    await shop.guest.post('/api/token/revoke/', tokens.read());
    await expect(unwrap(api.POST('/place_order/', { body }))).rejects.toMatchObject({
      status: 401,
    });
    expect((await shop.owner.get('/orders/')).body).toEqual([]);
  });

  test.each([
    ['a dropped connection', () => Promise.reject(new TypeError('fetch failed')), NetworkError],
    ['a 502', () => new Response('<h1>Bad Gateway</h1>', { status: 502 }), ApiError],
  ])('%s during the refresh does not end it', async (_name, failure, errorClass) => {
    const { shop, api, wire, onSessionEnd } = await signedInClient();
    await shop.advance(16 * MINUTE);
    wire.intercept = (path) => (path === REFRESH ? failure() : undefined);
    await expect(api.GET('/api/auth/user/')).rejects.toThrow(errorClass);
    wire.intercept = () => undefined;
    expect((await unwrap(api.GET('/api/auth/user/'))).username).toBe('owner');
    expect(onSessionEnd).not.toHaveBeenCalled();
  });

  test('signing out revokes it, and a refresh under way does not bring it back', async () => {
    const { shop, client, tokens, wire } = await signedInClient();
    const before = tokens.read();
    await shop.advance(16 * MINUTE);
    wire.intercept = async (path) => {
      if (path !== REFRESH) return undefined;
      const renewed = await shop.guest.post(REFRESH, before);
      await client.signOut();
      return Response.json(renewed.body);
    };
    expect((await client.api.GET('/api/auth/user/')).response.status).toBe(401);
    expect(client.hasSession()).toBe(false);
    expect((await shop.guest.post(REFRESH, before)).status).toBe(401);
  });
});

test('a file is uploaded, also across a refresh', async () => {
  const { shop, api } = await signedInClient();
  const body = {
    product: (await newProduct(shop)).id,
    image: new Blob([await picture()]),
    is_main: true,
    alt_text: 'Dates',
  };
  await shop.advance(16 * MINUTE);
  expect(
    await unwrap(api.POST('/product/images/', { body, bodySerializer: asForm })),
  ).toMatchObject({ width: 400, alt_text: 'Dates' });
});

test('errors carry their fields, their conflict, or the lack of an answer', async () => {
  const { shop, client, api } = await signedInClient();
  const product = await newProduct(shop, { stock_quantity: 1 });
  const place = (body: any) => unwrap(api.POST('/orders/', { body }));

  await expect(place({ ...orderOf(line(product)), name: '', email: 'x' })).rejects.toMatchObject({
    status: 400,
    message: 'name: This field may not be blank. | email: Enter a valid email address.',
    fields: { name: ['This field may not be blank.'] },
  });
  await expect(place(orderOf(line(product, 2)))).rejects.toMatchObject({
    fields: {},
    conflict: { code: 'short_stock', lines: [{ available: 1 }] },
  });
  await expect(client.signIn('owner', 'wrong')).rejects.toMatchObject({
    status: 401,
    message: 'Invalid credentials',
  });
  await expect(unwrap({ response: new Response(null, { status: 503 }) })).rejects.toThrow(
    'The server answered 503.',
  );

  const nowhere = createShopClient({ baseUrl: `http://127.0.0.1:${await freePort()}` });
  await expect(nowhere.api.GET('/healthz')).rejects.toThrow(NetworkError);
});

test('a list comes a page at a time, or row by row', async () => {
  const { shop, api, wire } = await signedInClient();
  for (const name of ['A', 'B', 'C', 'D', 'E']) await newProduct(shop, { name });
  const fetchRange = (range: [number, number]) =>
    api.GET('/product/products/', { params: { query: { range, sort: ['name', 'DESC'] } } });

  const names = [];
  for await (const { name } of eachRow(fetchRange, 2)) names.push(name);
  expect([names.join(''), wire.paths.length]).toEqual(['EDCBA', 3]);
  expect(await unwrapPage(fetchRange(pageRange(2, 3)))).toMatchObject({
    total: 5,
    rows: [{ name: 'B' }, { name: 'A' }],
  });
});

test("the README's example places an order with the built package, in plain Node", async () => {
  const example = 'sdk/examples/first-order.js';
  expect(readFileSync('sdk/README.md', 'utf8')).toContain(readFileSync(example, 'utf8'));
  const shop = await shopForThisTest({ SAMPLE_DATA: '1' });
  const { stdout } = await promisify(execFile)(process.execPath, [example], {
    env: { API_URL: shop.apiUrl },
  });
  expect(stdout).toBe('Order #1 comes to $14.98.\n');
});
