// Every address here is that of the test's own server, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { downloader } from '../../src/adapters/download.ts';
import { createLogger } from '../../src/adapters/logger.ts';
import { startShop } from '../../src/app/start-shop.ts';
import { readConfig } from '../../src/config/config.ts';
import { ok } from '../support/client.ts';
import { catalogue, exported, imported, lines, readImport, undo } from '../support/imports.ts';
import { newImage, newProduct, picture } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';

async function pictureServer() {
  const asked: string[] = [];
  const [wide, narrow] = [await picture(200, 100), await picture(100, 100)];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    const location = { '/moved': '/narrow', '/loop': '/loop' }[url];
    const body = {
      '/wide': wide,
      '/narrow': narrow,
      '/text': 'Hello',
      '/huge': Buffer.alloc(2 ** 20 + 1),
    }[url];
    if (location) response.writeHead(302, { location }).end();
    else if (url === '/slow') response.write('a');
    else response.writeHead(body ? 200 : 404).end(body);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return { asked, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

async function shopThatFetchesFromLoopback() {
  const shop = await shopForThisTest();
  await shop.stop();
  const { stop } = await startShop(readConfig(shop.env), {
    clock: Date.now,
    log: createLogger('error'),
    withApps: false,
    mayFetchFrom: (address) => address === '127.0.0.1',
  });
  onTestFinished(stop);
  return shop;
}

async function fetched(shop: Shop, made: { id: number; pictures: number }) {
  const settled = async () => {
    const { pictures_fetched, pictures_failed } = await readImport(shop, made);
    return pictures_fetched + pictures_failed;
  };
  await expect.poll(settled).toBe(made.pictures);
  return readImport(shop, made);
}

test('pictures are fetched once and in order, dead ones are reported, and an undo removes them', async () => {
  const [shop, { url, asked }] = [await shopThatFetchesFromLoopback(), await pictureServer()];
  const file = lines(
    'Name,Price,Image',
    `Rice,1,"${url}/moved, ${url}/wide"`,
    `Tea,1,${url}/dead ${url}/text ${url}/wide`,
  );
  const made = await fetched(shop, await imported(shop, file));
  expect(made).toMatchObject({ status: 'done', pictures: 5, pictures_fetched: 3 });
  expect(made.picture_failures).toEqual([
    { name: 'Tea', url: `${url}/dead`, reason: 'Its server answered 404.' },
    { name: 'Tea', url: `${url}/text`, reason: expect.stringContaining('not a picture') },
  ]);
  const [rice] = await catalogue(shop);
  expect(rice.images).toMatchObject([{ width: 100, is_main: true }, { width: 200 }]);

  const again = await fetched(shop, await imported(shop, file));
  expect(again).toMatchObject({ unchanged: 2, pictures: 2 });
  expect(asked.filter((path) => path === '/wide')).toHaveLength(1);
  await undo(shop, made);
  expect(await catalogue(shop)).toEqual([]);
  await expect.poll(async () => (await fetch(rice.images[0].url)).status).toBe(404);
});

test('the feed tells of a product whose only change an undo takes back is a picture', async () => {
  const [shop, { url }] = [await shopThatFetchesFromLoopback(), await pictureServer()];
  const dates = await newProduct(shop);
  const made = await fetched(shop, await imported(shop, lines('Name,Image', `Dates,${url}/wide`)));
  const [{ id: after }] = await ok(shop.owner.get('/events/', { newest: true }));
  await undo(shop, made);
  expect(await ok(shop.owner.get('/events/', { after }))).toMatchObject([
    { type: 'product.changed', product: dates.id },
  ]);
});

test('by default nothing local is fetched, and our own pictures need no fetching', async () => {
  const [shop, { url, asked }] = [await shopForThisTest(), await pictureServer()];
  const dates = await newProduct(shop);
  await newImage(shop, dates, { alt_text: 'A box' });
  const csv = await exported(shop);
  expect(await imported(shop, csv)).toMatchObject({ unchanged: 1, pictures: 0 });
  await fetched(shop, await imported(shop, csv.replace(/"s\w+-\d+","Dates"/, ',Figs')));
  expect((await catalogue(shop))[1].images).toMatchObject([{ width: 400, alt_text: 'A box' }]);

  const file = lines(
    'Name,Image',
    `Rice,${url}/wide ${url.replace('127.0.0.1', 'localhost')}/wide`,
  );
  expect(await imported(shop, file, { fetch_pictures: false })).toMatchObject({ pictures: 0 });
  const { picture_failures } = await fetched(shop, await imported(shop, file));
  const refused = { reason: 'The address is not a public one.' };
  expect([picture_failures, asked]).toMatchObject([[refused, refused], []]);
});

test('a download is limited in size, time and redirects, and each hop is checked', async () => {
  const { url, asked } = await pictureServer();
  const { signal } = new AbortController();
  const verdicts = [true, false];
  const onlyFirst = downloader(() => verdicts.shift() ?? false);
  await expect(onlyFirst(`${url}/moved`, signal)).rejects.toThrow('not a public one');
  expect(asked).toEqual(['/moved']);
  const download = (path: string, limits = {}) =>
    downloader(() => true, limits)(url + path, signal);
  await expect(download('/huge', { megabytes: 1 })).rejects.toThrow('larger than 1 MB');
  await expect(download('/loop')).rejects.toThrow('more than 5 times');
  await expect(download('/slow', { seconds: 0.05 })).rejects.toThrow('took more than');
});
