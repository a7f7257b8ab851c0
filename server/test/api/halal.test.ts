import { expect, test } from 'vitest';
import { backUp, placeForThisTest, restoreTo } from '../support/archives.ts';
import { ok } from '../support/client.ts';
import { certificateOf, newCertificate, newGoat, SAMPLE_PDF } from '../support/counter.ts';
import {
  apply,
  catalogue,
  exported,
  imported,
  lines,
  preview,
  rowsOf,
  undo,
} from '../support/imports.ts';
import { line, newOrder, newProduct, orderOf, picture, readProduct } from '../support/records.ts';
import { mondayShop, readOrder, refusalOf, substitute } from '../support/shop-day.ts';
import { shopForThisTest } from '../support/shop.ts';

const NOT_STATED = { certifier: null, slaughter: null, stunned: null, origin: null };

async function meatShop() {
  const shop = await mondayShop({ halal_enabled: true });
  const goat = await newProduct(shop, {
    name: 'Goat',
    halal: { slaughter: 'hand', stunned: false, certifier: 'Sample Certifier', origin: 'Ontario' },
  });
  const { category } = goat;
  const wings = await newProduct(shop, {
    name: 'Wings',
    category,
    halal: { slaughter: 'machine', stunned: true },
  });
  const liver = await newProduct(shop, { name: 'Liver', category });
  return { shop, goat, wings, liver };
}

test('a filter finds what states a fact, and never what says nothing', async () => {
  const { shop, goat, liver } = await meatShop();
  const find = async (filter: object) =>
    (await ok(shop.guest.get('/product/products/', { filter }))).map(({ name }: any) => name);
  expect(liver.halal).toEqual(NOT_STATED);
  for (const filter of [
    { slaughter: 'hand' },
    { stunned: false },
    { certifier: 'Sample Certifier' },
    { origin: 'Ontario' },
  ])
    expect(await find(filter)).toEqual(['Goat']);
  expect(await find({ stunned: true })).toEqual(['Wings']);
  expect(await find({ q: 'wings', slaughter: 'hand' })).toEqual([]);
  expect(await ok(shop.guest.get('/product/halal-facts/'))).toEqual({
    certifiers: ['Sample Certifier'],
    origins: ['Ontario'],
    meat_categories: [goat.category],
  });
});

test('a change in bulk sets the facts that it names, and leaves the others', async () => {
  const { shop, goat, liver } = await meatShop();
  await ok(
    shop.owner.patch('/product/products/', {
      filter: { category: goat.category },
      halal: { origin: 'Alberta', stunned: null },
    }),
  );
  expect((await readProduct(shop, goat)).halal).toEqual({
    ...goat.halal,
    origin: 'Alberta',
    stunned: null,
  });
  expect((await readProduct(shop, liver)).halal).toEqual({ ...NOT_STATED, origin: 'Alberta' });
});

test('facts come by import, go out by export, and are undone', async () => {
  const { shop } = await meatShop();
  const factsNow = async () => (await catalogue(shop)).map(({ halal }) => halal);
  const before = await factsNow();
  const made = await imported(
    shop,
    lines(
      'Name,Certified by,Slaughter,Stunned,Origin',
      'Liver,Sample Board,Hand slaughtered,No,Quebec',
    ),
  );
  expect((await factsNow())[2]).toEqual({
    certifier: 'Sample Board',
    slaughter: 'hand',
    stunned: false,
    origin: 'Quebec',
  });
  const other = await shopForThisTest();
  await imported(other, await exported(shop));
  expect(new Set((await catalogue(other)).map(({ halal }) => halal))).toEqual(
    new Set(await factsNow()),
  );
  await undo(shop, made);
  expect(await factsNow()).toEqual(before);
});

test.each(['Slaughter,zabiha', 'Slaughter,halal', 'Stunned,sometimes'])(
  'a file that says %s is not guessed at',
  async (said) => {
    const shop = await shopForThisTest();
    const [heading, value] = said.split(',');
    const made = await preview(shop, lines(`Name,Price,${heading}`, `Goat,9.99,${value}`));
    expect(await rowsOf(shop, made)).toMatchObject([
      { changes: [], notes: [expect.stringContaining(value)] },
    ]);
    await apply(shop, made);
    expect(await catalogue(shop)).toMatchObject([{ halal: NOT_STATED }]);
  },
);

test('a shop that states no facts exports no columns for them', async () => {
  const shop = await shopForThisTest();
  await newProduct(shop);
  expect(await exported(shop)).not.toMatch(/slaughter/i);
});

test('"hand-slaughtered only" goes from the account to the order, and holds a substitute back', async () => {
  const { shop, goat, wings, liver } = await meatShop();
  const [customer, dates, figs] = [
    await shop.newCustomer(),
    await newProduct(shop),
    await newProduct(shop),
  ];
  await ok(customer.patch('/api/auth/user/', { hand_slaughtered_only: true }));
  const order = await ok(customer.post('/orders/', orderOf(line(goat), line(dates))));
  expect(order.hand_slaughtered_only).toBe(true);
  const refusal = async (other: object) =>
    (await substitute(shop, order, 0, line(other))).body.product;
  expect(await refusal(wings)).toEqual([expect.stringContaining('Wings is machine-slaughtered')]);
  expect(await refusal(liver)).toEqual([expect.stringContaining('Liver does not say')]);
  await ok(substitute(shop, order, 1, line(figs)));
  await ok(substitute(shop, order, 0, { ...line(wings), override: true }));
  await ok(substitute(shop, await newOrder(shop, line(goat)), 0, line(wings)));
});

test('a certificate is warned of 30 days ahead, and hidden from shoppers once it has expired', async () => {
  const shop = await mondayShop();
  const warning = async () =>
    (await ok(shop.owner.get('/reports/attention/'))).warnings.find(
      ({ code }: any) => code === 'certificate',
    )?.detail;
  const shown = () => ok(shop.guest.get('/product/certificates/'));
  const old = await newCertificate(shop, { expires_on: '2027-02-11' });
  expect(await warning()).toBeUndefined();
  await shop.setTime('2027-02-11T23:00-05:00');
  expect([await warning(), await shown()]).toEqual([
    expect.stringContaining('holds only until'),
    [old],
  ]);
  await shop.setTime('2027-02-12T00:00-05:00');
  expect([await warning(), await shown()]).toEqual([expect.stringContaining('expired'), []]);

  const renewed = await newCertificate(shop, {
    certifier: 'sample certifier',
    file: await picture(),
  });
  expect([await warning(), await shown()]).toEqual([undefined, [renewed]]);
  const fileOf = ({ url }: any) => shop.guest.get(new URL(url).pathname);
  expect((await fileOf(renewed)).status).toBe(200);
  await ok(shop.owner.delete(`/product/certificates/${renewed.id}/`));
  expect((await fileOf(renewed)).status).toBe(404);
  expect(
    await refusalOf(
      shop.owner.post('/product/certificates/', certificateOf({ file: Buffer.from('<html>') })),
    ),
  ).toBe('file');
  expect(
    await refusalOf(
      shop.owner.post('/product/certificates/', certificateOf({ expires_on: '2027-02-30' })),
    ),
  ).toBe('expires_on');
});

test('a backup brings back certificates, groups and the cuts of an order', async () => {
  const shop = await shopForThisTest();
  const { goat, cut } = await newGoat(shop, { halal: { slaughter: 'hand' } });
  const order = await newOrder(shop, cut(1, 'Boneless'));
  const [pdf, photo] = [
    await newCertificate(shop),
    await newCertificate(shop, { file: await picture() }),
  ];
  const place = await placeForThisTest();
  await restoreTo(place, await backUp(shop));
  const restored = await shopForThisTest(place);
  expect(await ok(restored.guest.get(new URL(pdf.url).pathname))).toEqual(SAMPLE_PDF);
  expect((await restored.guest.get(new URL(photo.url).pathname)).status).toBe(200);
  expect(await readProduct(restored, goat)).toMatchObject({
    halal: goat.halal,
    option_groups: goat.option_groups,
  });
  expect((await readOrder(restored, order)).items).toMatchObject(order.items);
});
