// Search, pasted lists and popularity, on a grocer's catalogue as an import leaves it.
import { afterAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { GROCER_CSV, WEEKLY_LIST } from '../support/grocer-catalogue.ts';
import { catalogue, imported } from '../support/imports.ts';
import { LABELLED_QUERIES } from '../support/labelled-queries.ts';
import { line, newImage, newOrder, newProduct, setStatus } from '../support/records.ts';
import { openShop } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());
await imported(shop, GROCER_CSV);
const products = await catalogue(shop);
const named = (name: string) => products.find((each) => each.name === name);

const names = async (filter: object, sort?: string[], client = shop.guest) =>
  (await ok(client.get('/product/products/', { filter, ...(sort && { sort }) }))).map(
    ({ name }: any) => name,
  );
const match = async (text: string) =>
  (await ok(shop.guest.post('/product/list-matches/', { text }))).lines;
const summary = ({ quantity, matches, items, is_certain }: any) =>
  `${quantity}${items[0]?.is_amount_certain === false ? '?' : ''} ${matches[0]?.name ?? '-'}${is_certain ? '' : '?'}`;

test('at least 95 % of the labelled searches are right at the first result', async () => {
  const wrong = [];
  for (const { q, right } of LABELLED_QUERIES) {
    const [first] = await names({ q });
    if (right ? !right.test(first ?? '') : first) wrong.push(`${q}: ${first}`);
  }
  expect(LABELLED_QUERIES.length).toBeGreaterThanOrEqual(100);
  expect(wrong.length, wrong.join('\n')).toBeLessThanOrEqual(LABELLED_QUERIES.length * 0.05);
});

test('what is sold out sinks below its kind, and stays above what is only made from it', async () => {
  const found = await names({ q: 'milk' });
  expect(found.indexOf('Northfield Skim Milk 1L')).toBeGreaterThan(
    found.indexOf('Condensed Milk 300ml'),
  );
  expect(found.indexOf('Northfield Skim Milk 1L')).toBeLessThan(
    found.indexOf('Milk Chocolate Bar'),
  );
  expect(await names({ q: 'milk', in_stock: false })).toEqual(['Northfield Skim Milk 1L']);
});

test('a size that the shop lacks gives shoppers the others, and staff none', async () => {
  expect(await names({ q: 'basmati 2000g' })).toEqual(['Qalam Basmati Rice 2kg']);
  expect(await names({ q: 'basmati 50kg' })).toHaveLength(2);
  expect(await names({ q: 'basmati 50kg' }, undefined, shop.owner)).toEqual([]);
});

test('a description that denies a thing does not offer it', async () => {
  await newProduct(shop, { name: 'Gummy Bears', description: 'No pork gelatin.' });
  expect(await names({ q: 'pork' })).toEqual([]);
});

test('a weekly list is matched line by line, and shows no price', async () => {
  const lines = await match(WEEKLY_LIST);
  expect(lines.map(summary).join(', ')).toBe(
    `1 Roma Tomatoes, 2 Red Onions, 1 White Potatoes 10 lb, 3 Coriander Leaves, 1 Garlic, 1 Ginger Root,
    1 Spinach Bunch, 3 Lemons, 1 Bananas, 2 Northfield 2% Milk 2L, 1 Large Eggs 12 pack,
    1 Northfield Salted Butter 454g, 1 Zamora Plain Yogurt 750g, 1 White Bread Sliced,
    1 Chicken Breast Boneless, 1 Lean Ground Beef, 1 Sunmill Chakki Atta 20lb, 1 Qalam Basmati Rice 2kg,
    1 SUNMILL GRANULATED SUGAR 2KG, 1 Zaytara Extra Virgin Olive Oil 1L, 1 Red Lentils 4 lb,
    1 Table Salt 1kg, 1 Black Tea 450g, 1 Turmeric Powder 400g, 1 Medjool Dates 2 lb`.replace(
      /\s+/g,
      ' ',
    ),
  );
  // A time has a third digit there.
  expect(JSON.stringify(lines)).not.toMatch(/\.49\b/);
  expect(Math.max(...lines.map(({ matches }: any) => matches.length))).toBe(5);
});

test.each([
  ['pork chops, dragon fruit, call me when you arrive', ['1 -?', '1 -?', '1 -?']],
  [
    '3 potatoes, 4 eggs, goat 2 lb, ground beef for 20',
    [
      '3? White Potatoes 10 lb',
      '1 Large Eggs 12 pack',
      '1? Goat Curry Cut',
      '20? Lean Ground Beef',
    ],
  ],
  [
    'milk 1L, 3% milk, cream, peanut butter',
    [
      '1? Northfield 2% Milk 2L',
      '1 Northfield 2% Milk 2L?',
      '1 Whipping Cream 473ml',
      '1 Peanut Butter 1kg',
    ],
  ],
  [
    'coke\ncash\nbrown\n3\nbasmati',
    ['1 -?', '1 Cashews 400g?', expect.stringMatching(/\?$/), '1 -?', '1 Qalam Basmati Rice 2kg'],
  ],
  ['2 ham', ['2 -?']],
  ['skim milk', ['1 Northfield Skim Milk 1L?']],
  ['ripe bananas', ['1 Bananas']],
  ['organic garlic', ['1 Garlic?']],
  ['acme basmati rice', ['1 Qalam Basmati Rice 2kg?']],
  ['peanut', ['1 Honey Roasted Peanuts']],
  ['coconut', ['1 Coconut Milk 400ml?']],
  ['salt and vinegar chips, okra and 2 limes', ['1 Salt and Vinegar Chips', '1 Okra', '2 Limes']],
  ['7 up, 2 7up', ['1 7 Up 2L', '2 7 Up 2L']],
  [
    '12 eggs, 2 dozen large eggs, large eggs x12',
    ['1 Large Eggs 12 pack', '2 Large Eggs 12 pack', '12? Large Eggs 12 pack'],
  ],
  ['3 kg rolled oats, 6 pcs lemon', ['3 Rolled Oats 1kg', '6 Lemons']],
])('%s is %j', async (text, expected) => {
  expect((await match(text)).map(summary)).toEqual(expected);
});

test('a line chooses the variant of its size or name, and counts a weight in pieces', async () => {
  const variants = [{ name: '1 kg' }, { name: '5 kg' }, { name: '10 kg', stock: 0 }];
  const quinoa = await newProduct(shop, { name: 'Quinoa', variants });
  const veal = await newProduct(shop, {
    name: 'Veal',
    variants: ['Leg', 'Shoulder'].map((name) => ({
      name,
      price_unit: 'lb',
      nominal_weight: '1.5',
    })),
  });
  const lines = await match('quinoa 5000g, 2 kg quinoa, quinoa 10kg, 3 lb veal shoulder');
  expect(lines.map(({ items }: any) => items[0])).toMatchObject([
    line(quinoa, 1, quinoa.attributes[1]),
    line(quinoa, 2),
    line(quinoa, 2, quinoa.attributes[1]),
    line(veal, 2, veal.attributes[1]),
  ]);
});

test('a list holds 100 things, and says so at 101', async () => {
  expect(await match('okra\n'.repeat(100))).toHaveLength(100);
  const { status, body } = await shop.guest.post('/product/list-matches/', {
    text: 'okra,'.repeat(101),
  });
  expect([status, body]).toEqual([
    400,
    { text: ['This list has 101 things. Paste at most 100 at a time.'] },
  ]);
});

test.each(['guest', 'owner'] as const)(
  'popularity and stock follow each order at once, for the %s',
  async (who) => {
    const [mint, parsley] = [named('Fresh Mint'), named('Flat Parsley')];
    const herbs = (filter = {}) =>
      names({ category: mint.category, ...filter }, ['popularity', 'DESC'], shop[who]);
    expect((await herbs())[0]).toBe('Coriander Leaves');
    const orders = [
      await newOrder(shop, line(mint), line(parsley, 50)),
      await newOrder(shop, line(mint)),
    ];
    expect((await herbs()).slice(0, 3)).toEqual(['Fresh Mint', 'Flat Parsley', 'Coriander Leaves']);
    expect(await herbs({ has_sold: true, in_stock: true })).toEqual(['Fresh Mint']);
    expect(await herbs({ in_stock: false })).toEqual(['Flat Parsley']);
    for (const order of orders) await ok(setStatus(shop, order, 'cancelled'));
    expect([await herbs({ has_sold: true }), await herbs({ in_stock: false })]).toEqual([[], []]);
  },
);

test('sales lift one of a kind, and never a flavour above the plain thing', async () => {
  for (let count = 0; count < 8; count += 1)
    await newOrder(
      shop,
      ...['Lamb Mince', 'Northfield Chocolate Milk 1L'].map((name) => line(named(name))),
    );
  expect((await names({ q: 'lamb' }))[0]).toBe('Lamb Mince');
  expect((await names({ q: 'milk' }))[0]).toMatch(/Whole Milk|2% Milk/);
});

test('products are listed by whether they have a picture', async () => {
  await newImage(shop, named('Okra'));
  expect(await names({ has_picture: true })).toEqual(['Okra']);
  expect(await names({ has_picture: false, q: 'okra' })).toEqual([]);
});
