import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { withLock } from '../../src/db/locks.ts';
import { DAY, MINUTE } from '../../src/lib/clock.ts';
import { forgetOldImports } from '../../src/modules/imports/store.ts';
import { ok } from '../support/client.ts';
import {
  apply,
  catalogue,
  ended,
  imported,
  lines,
  pathOf,
  preview,
  readImport,
  rowsOf,
  undo,
} from '../support/imports.ts';
import { line, newOrder, newProduct, readProduct, stockOf, times } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';

const edit = (shop: Shop, { id }: { id: number }, change: object) =>
  ok(shop.owner.patch(`/product/products/${id}/`, change));
const readPrices = async (shop: Shop) => (await catalogue(shop)).map(({ price }) => price);

test('SKU and price alone change only prices', async () => {
  const shop = await shopForThisTest();
  await newProduct(shop, { sku: '0042', description: 'Soft', is_active: false });
  await newProduct(shop, {
    name: 'Rice',
    variants: [{ sku: 'R1', originalPrice: '9' }, { sku: 'R2' }],
  });
  for (const name of ['Twin', 'Other twin']) await newProduct(shop, { name, sku: 'T' });
  const expected = await catalogue(shop);
  const made = await imported(shop, lines('SKU,Price', '42,6', 'r1,8', 'R2,soon', 'T,1', 'X,1'));
  expect(await rowsOf(shop, made)).toMatchObject([
    { action: 'change', name: 'Dates', old_price: '5.00', price: '6.00', changes: [] },
    { action: 'change', variant_name: '1 lb', old_price: '7.00', price: '8.00' },
    { action: 'same' },
    { action: 'skip', notes: ['2 products have the SKU T. Add the name.'] },
    { action: 'skip', notes: ['It has no name, and no product has the SKU X.'] },
  ]);
  expected[0].price = '6.00';
  expected[1].attributes[0].price = '8.00';
  expect(await catalogue(shop)).toEqual(expected);
});

test('rows of one name find their own products again, or are left out', async () => {
  const shop = await shopForThisTest();
  const list = (...rows: string[]) => imported(shop, lines('Name,Category,Price', ...rows));
  await list('Haldi,Spice,1', 'Haldi,Spice,2', 'Haldi,Bulk,9', 'Salt,Spice,');
  const again = await list('haldi,Bulk,10', 'Haldi,Spice,2', 'Haldi,Spice,1.50', 'Salt,Spice,3');
  expect(again).toMatchObject({ created: 0, changed: 3, unchanged: 1 });
  expect(await readPrices(shop)).toEqual(['1.50', '2.00', '10.00', '3.00']);
  expect((await catalogue(shop))[3].is_active).toBe(true);
  expect((await list('Haldi,Spice,7')).skipped[0].reason).toContain('unclear which');
});

test('a sample product does not stand in the way of a real one of its name', async () => {
  const shop = await shopForThisTest();
  await newProduct(shop, { variants: [{}, { name: '2 lb' }] });
  const file = lines('Name,Price', 'Dates,3');
  expect((await preview(shop, file)).skipped[0].reason).toContain('has 2 variants');
  await shop.db.write.updateTable('products').set({ is_sample: 1 }).execute();
  expect(await imported(shop, file)).toMatchObject({ created: 1 });
  expect(await imported(shop, file)).toMatchObject({ unchanged: 1 });
});

test('an id finds a renamed product, but not one of another source', async () => {
  const shop = await shopForThisTest();
  await imported(shop, lines('ID,Name,Price', '1,Rice,2'));
  expect(await imported(shop, lines('ID,Name,Price', '1,Basmati,2'))).toMatchObject({ changed: 1 });
  expect(await imported(shop, lines('ID,Item,Rate', '1,Soap,3'))).toMatchObject({ created: 1 });
  expect(await catalogue(shop)).toMatchObject([{ slug: 'basmati' }, { slug: 'soap' }]);
});

test('neither the same file nor an undo brings back what was sold', async () => {
  const shop = await shopForThisTest();
  const before = await newProduct(shop, { stock_quantity: 10 });
  const file = lines(
    'Name,Price,Stock,Category',
    'Dates,6,20,Fruit',
    'Okra,2,5,Greens',
    'Tea,3,5,Drinks',
    'Salt,1,5,Spice',
  );
  const first = await imported(shop, file);
  const [dates, okra, tea] = await catalogue(shop);
  await newOrder(shop, line(dates, 3), line(okra, 2));
  await edit(shop, tea, { description: 'Strong' });

  await apply(shop, first);
  expect(await imported(shop, file)).toMatchObject({ unchanged: 4, can_undo: false });
  expect(await stockOf(shop, dates)).toBe(17);

  const undone = await undo(shop, first);
  expect(undone.notices.join()).toMatch(/Okra: ordered.*Tea: edited.*Dates: 3 sold/);
  expect(await catalogue(shop)).toEqual([
    { ...before, updated_at: undefined, stock_quantity: 7 },
    { ...okra, stock_quantity: 3, is_active: false },
    { ...tea, description: 'Strong' },
  ]);
  const categories = await ok(shop.owner.get('/product/categories/'));
  expect(categories.map(({ name }: any) => name).sort()).toEqual(['Drinks', 'Greens', 'Pantry']);
  for (const step of ['apply', 'undo'])
    expect((await shop.owner.post(`${pathOf(first)}${step}/`, {})).body.code).toBe('import_state');
  expect((await shop.owner.patch(pathOf(first), {})).status).toBe(409);

  await imported(shop, file, { recount: true });
  expect(await stockOf(shop, okra)).toBe(5);
});

test('an undo takes back names, variants and former prices', async () => {
  const shop = await shopForThisTest();
  await newProduct(shop, { sku: 'D' });
  await newProduct(shop, { name: 'Rice', variants: [{ stock: 2 }] });
  const before = await catalogue(shop);
  const file = lines(
    'SKU,Name,Variant,Price,Was,Stock',
    'D,Medjool,,4,5,',
    ',Rice,1 lb,8,,6',
    ',Rice,2 lb,15,,1',
  );
  const made = await imported(shop, file);
  expect(await catalogue(shop)).toMatchObject([
    { slug: 'medjool', price: '4.00', originalPrice: '5.00', attributes: [] },
    { attributes: [{ price: '8.00', stock: 6 }, { name: '2 lb' }] },
  ]);
  await undo(shop, made);
  expect(await catalogue(shop)).toEqual(before);
});

test('a stale preview keeps newer edits and sales, and doubles nothing', async () => {
  const shop = await shopForThisTest();
  const [dates, rice, tea] = [
    await newProduct(shop),
    await newProduct(shop, { name: 'Rice' }),
    await newProduct(shop, { name: 'Tea' }),
  ];
  const file = lines('Name,Price,Stock', 'Dates,6,50', 'Rice,6,50', 'Tea,6,50', 'Okra,2,5');
  const [made, twin] = [await preview(shop, file), await preview(shop, file)];
  await newOrder(shop, line(dates, 3));
  await edit(shop, dates, { price: '5.50' });
  await edit(shop, rice, { stock_quantity: 80 });
  await ok(shop.owner.delete(`/product/products/${tea.id}/`));
  expect((await apply(shop, made)).notices).toEqual([
    'Dates: 3 sold since the preview, so its stock is 47.',
    'Dates: kept what was edited since the preview (price).',
    'Rice: kept what was edited since the preview (stock).',
    'Tea: deleted since the preview.',
  ]);
  expect((await apply(shop, twin)).notices[0]).toContain('Okra: added since');
  expect(await catalogue(shop)).toMatchObject([
    { price: '5.50', stock_quantity: 47 },
    { price: '6.00', stock_quantity: 80 },
    { name: 'Okra' },
  ]);
});

test('a fault at row 900 applies nothing, and orders during the next try all succeed', async () => {
  const shop = await shopForThisTest();
  const dates = await newProduct(shop);
  const rows = times(999, (at) => `Item ${at},S${at === 898 ? 0 : at},1`);
  const made = await preview(shop, lines('Name,SKU,Price', 'Dates,,9', ...rows));
  await sql`create unique index sample_fault on products (sku)`.execute(shop.db.write);
  await ok(shop.owner.post(`${pathOf(made)}apply/`, {}));
  expect((await ended(shop, made, 'failed')).error).toContain('changed nothing');
  expect(await catalogue(shop)).toEqual([{ ...dates, updated_at: undefined }]);

  await sql`drop index sample_fault`.execute(shop.db.write);
  await Promise.all([
    apply(shop, made),
    apply(shop, made),
    ...times(15, () => newOrder(shop, line(dates))),
  ]);
  expect(await readProduct(shop, dates)).toMatchObject({ price: '9.00', stock_quantity: 85 });
  expect(await catalogue(shop)).toHaveLength(1000);
});

test('while another process holds the catalogue, shoppers browse and orders wait', async () => {
  const shop = await shopForThisTest();
  const dates = await newProduct(shop);
  const other = await shopForThisTest(shop.env);
  let orders: Promise<unknown>[] = [];
  await withLock(other.db, 'catalog', async (trx) => {
    await trx.updateTable('products').set({ description: 'Soft' }).execute();
    orders = times(15, () => newOrder(shop, line(dates)));
    for (let visits = 0; visits < 20; visits += 1)
      expect(await ok(shop.guest.get('/product/products/'))).toMatchObject([{ description: '' }]);
  });
  await Promise.all(orders);
  expect(await stockOf(shop, dates)).toBe(85);
});

test('an import that was cut off ends as failed, and old ones are forgotten', async () => {
  const shop = await shopForThisTest();
  const done = await imported(shop, lines('Name,Price', 'Rice,2'));
  const cutOff = await preview(shop, lines('Name,Price', 'Okra,2'));
  await shop.db.write
    .updateTable('imports')
    .set({ status: 'running' })
    .where('id', '=', cutOff.id)
    .execute();
  await shop.advance(MINUTE);
  expect((await ended(shop, cutOff, 'failed')).error).toContain('cut off');

  const forgetAfter = (time: number) =>
    forgetOldImports({ db: shop.db, clock: () => Date.now() + time });
  await forgetAfter(DAY);
  expect((await shop.owner.get(pathOf(cutOff))).status).toBe(404);
  expect(await shop.db.read.selectFrom('import_files').selectAll().execute()).toEqual([]);
  expect((await readImport(shop, done)).can_undo).toBe(true);
  await forgetAfter(30 * DAY);
  expect((await shop.owner.get(pathOf(done))).status).toBe(404);
});

const notesIn = async (shop: Shop, made: { id: number }) =>
  (await rowsOf(shop, made)).flatMap((row: any) => row.notes).join(' ');

test('a product goes on sale once every variant has a price, or its row says why not', async () => {
  const shop = await shopForThisTest();
  const list = async (...rows: string[]) =>
    notesIn(shop, await imported(shop, lines('Name,Size,Price,SKU', ...rows)));
  await list('Cake,Small,', 'Cake,Large,', 'Salt,,,S');
  expect(await list('Cake,Small,12', 'Cake,Large,')).toContain('no price for “Large”');
  await imported(shop, lines('SKU,Price', 'S,2'));
  expect(await catalogue(shop)).toMatchObject([{ is_active: false }, { is_active: false }]);
  expect(await list('Cake,Large,20', 'Salt,,2,S')).toContain('stays off sale, as it is not active');
  expect(await catalogue(shop)).toMatchObject([{ is_active: true }, { is_active: false }]);
});

test('corrections and choices keep sales since the upload, and edits that nobody saw', async () => {
  const shop = await shopForThisTest();
  const [dates, rice] = [await newProduct(shop), await newProduct(shop, { name: 'Rice' })];
  const made = await preview(shop, lines('Name,Price,Stock', 'Dates,6,50', 'Rice,5,50'));
  await newOrder(shop, line(dates, 3));
  await ok(shop.owner.patch(pathOf(made), { prices_in_cents: false }));
  await newOrder(shop, line(dates, 2));
  for (const product of [dates, rice]) await edit(shop, product, { price: '9.00' });
  expect((await apply(shop, made, { fetch_pictures: false })).notices).toEqual([
    'Dates: 2 sold since the preview, so its stock is 45.',
    'Dates: kept what was edited since the preview (price).',
  ]);
  expect(await catalogue(shop)).toMatchObject([
    { price: '9.00', stock_quantity: 45 },
    { price: '9.00', stock_quantity: 50 },
  ]);
});

test('a sale price yields to a newer edit, keeps the usual price, and ends on a blank', async () => {
  const shop = await shopForThisTest();
  const dates = await newProduct(shop, { sku: 'X', price: '10.00' });
  const stale = await preview(shop, lines('SKU,Price,Sale price', 'X,10,8'));
  await edit(shop, dates, { price: '15.00' });
  await apply(shop, stale);
  expect(await catalogue(shop)).toMatchObject([{ price: '15.00', originalPrice: null }]);
  for (const [sale, price, originalPrice] of [
    ['8', '8.00', '15.00'],
    ['9', '9.00', '15.00'],
    ['', '15.00', null],
  ]) {
    await imported(shop, lines('SKU,Sale price', `X,${sale}`));
    expect(await catalogue(shop)).toMatchObject([{ price, originalPrice, attributes: [] }]);
    // A cart that was filled before the sale names no variant.
    expect((await newOrder(shop, line(dates))).subtotal).toBe(price);
  }
});

test('an older file, or one that was undone, does not bring back what was sold', async () => {
  const shop = await shopForThisTest();
  const dates = await newProduct(shop);
  const count = (stock: number, choices = {}) =>
    imported(shop, lines('Name,Stock', `Dates,${stock}`), choices);
  await count(10);
  await count(9);
  await newOrder(shop, line(dates, 9));
  await count(10);
  expect(await stockOf(shop, dates)).toBe(0);
  await count(10, { recount: true });
  expect(await stockOf(shop, dates)).toBe(10);

  const fifty = await count(50);
  await newOrder(shop, line(dates, 5));
  await undo(shop, fifty);
  await count(50);
  expect(await stockOf(shop, dates)).toBe(45);
});

test('a number from another source is not the shop’s own id', async () => {
  const shop = await shopForThisTest();
  const { id } = await newProduct(shop);
  expect((await preview(shop, lines('Item ID,Price', `${id},0.55`))).skipped).toHaveLength(1);
});

test('no sells out and yes brings back, time and again', async () => {
  const shop = await shopForThisTest();
  const dates = await newProduct(shop);
  await newProduct(shop, { name: 'Rice', variants: [{ stock: 2 }] });
  for (const word of ['no', 'yes', 'no', 'yes']) {
    await imported(shop, lines('Name,Size,In stock', `Dates,,${word}`, `Rice,1 lb,${word}`));
    expect(await catalogue(shop)).toMatchObject([
      { stock_quantity: 0, track_stock: word === 'no' },
      { attributes: [{ stock: word === 'no' ? 0 : 9999 }] },
    ]);
  }
  await newOrder(shop, line(dates));
});

test('spaces make no new variant, and a new one is pointed out', async () => {
  const shop = await shopForThisTest();
  await imported(shop, lines('Name,Size,Price', 'Tea,500 g,4'));
  const made = await imported(shop, lines('Name,Size,Price', 'Tea,500g,5', 'Tea,1 kg,9'));
  expect(await notesIn(shop, made)).toBe('It is a new variant of a product that the shop has.');
  expect(await catalogue(shop)).toMatchObject([
    { attributes: [{ price: '5.00' }, { price: '9.00' }] },
  ]);
});

test('imports of one product are undone from the last to the first', async () => {
  const shop = await shopForThisTest();
  await newProduct(shop, { price: '10.00' });
  const first = await imported(shop, lines('Name,Price', 'Dates,11'));
  const second = await imported(shop, lines('Name,Price', 'Dates,12'));
  await imported(shop, lines('Name,Price', 'Okra,2'));
  expect(await shop.owner.post(`${pathOf(first)}undo/`)).toMatchObject({
    status: 409,
    body: { code: 'import_state', detail: expect.stringContaining(`number ${second.id}`) },
  });
  await undo(shop, second);
  await undo(shop, first);
  expect(await readPrices(shop)).toEqual(['10.00', '2.00']);
});
