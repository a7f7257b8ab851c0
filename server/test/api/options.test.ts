import { parse } from 'csv-parse/sync';
import { afterAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { groupOf, newGoat, newGroup } from '../support/counter.ts';
import { pdfText } from '../support/pdf-text.ts';
import {
  line,
  newCategory,
  newOrder,
  newProduct,
  orderOf,
  queuedMail,
  readProduct,
  setStatus,
  stockOf,
  times,
} from '../support/records.ts';
import {
  asGuest,
  configure,
  mondayShop,
  pack,
  readOrder,
  refusalOf,
  ship,
  storyOf,
  substitute,
} from '../support/shop-day.ts';
import { openShop } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());
const { owner, guest } = shop;
const pathOf = ({ id }: { id: number }) => `/product/option-groups/${id}/`;
const namesOf = (item: any) => item.choices.map(({ name }: any) => name);

test('two cuts of one product are two lines that share its stock, and a fee is by the piece', async () => {
  const { goat, cut } = await newGoat(shop);
  const order = await newOrder(
    shop,
    { ...cut(3, 'Two bags', 'No fat'), note: 'Small pieces' },
    cut(2, 'Boneless'),
  );
  expect(order.items).toMatchObject([
    { note: 'Small pieces', line_total: '32.97', bags: 2 },
    { choices: [{ group: 'Cut', name: 'Boneless', fee: '1.50' }], line_total: '24.98', bags: 1 },
  ]);
  expect(namesOf(order.items[0])).toEqual(['Curry cut', 'No fat', 'Two bags']);
  expect(await stockOf(shop, goat)).toBe(95);
  expect(await refusalOf(guest.post('/place_order/', orderOf(cut(50), cut(50, 'Boneless'))))).toBe(
    'short_stock',
  );
});

test('a client that knows no choices gets the defaults, and keeps the cut when it edits', async () => {
  const { goat, cut } = await newGoat(shop);
  expect(namesOf((await newOrder(shop, line(goat))).items[0])).toEqual(['Curry cut']);
  const order = await newOrder(shop, { ...cut(1, 'Boneless'), note: 'Thin' });
  const { items } = await ok(asGuest(shop, order).setLines([line(goat, 2)]));
  expect(items).toMatchObject([{ quantity: 2, note: 'Thin', choices: [{ name: 'Boneless' }] }]);
});

test('a choice that the product lacks, two of one group and too long a note are refused', async () => {
  const [{ cut }, dates] = [await newGoat(shop), await newProduct(shop)];
  const refusal = async (wanted: object) =>
    (await guest.post('/place_order/', orderOf(wanted))).body.order_items.join();
  expect(await refusal({ ...cut(1, 'Boneless'), ...line(dates) })).toMatch(
    /^Line 1: Dates has no choice/,
  );
  expect(await refusal(cut(1, 'Boneless', 'Curry cut'))).toBe(
    'Line 1: Choose only one Cut for Goat.',
  );
  expect(await refusal({ ...line(dates), note: 'x'.repeat(201) })).toContain('200');
});

test('a fee is hidden as any price is, and taxed as its line is', async () => {
  const shop = await mondayShop({ province: 'ON' });
  const { goat, cut } = await newGoat(shop, { tax_codes: ['HST'] });
  const shownFee = async () =>
    (await ok(shop.guest.get(`/product/products/${goat.id}/`))).option_groups[0].choices[1].fee;
  expect(await shownFee()).toBeNull();
  await configure(shop, { price_visibility: 'full' });
  expect(await shownFee()).toBe('1.50');
  expect((await newOrder(shop, cut(2, 'Boneless'))).taxes).toMatchObject([
    { base: '24.98', amount: '3.25' },
  ]);
});

test('a change of a group reaches the catalogue at once, and never a past order', async () => {
  const { goat, groups, cut } = await newGoat(shop);
  const order = await newOrder(shop, cut(2, 'Boneless', 'No fat'));
  const shown = async () => (await ok(guest.get(`/product/products/${goat.id}/`))).option_groups;
  await shown();
  const [, boneless] = groups[0].choices;
  await ok(
    owner.patch(pathOf(groups[0]), {
      name: 'Style',
      choices: [{ name: 'Chops' }, { id: boneless.id, name: 'Cubes', fee: '9' }],
    }),
  );
  await ok(owner.delete(pathOf(groups[1])));
  expect(await shown()).toMatchObject([
    { name: 'Style', choices: [{ name: 'Chops' }, { id: boneless.id, name: 'Cubes' }] },
  ]);
  expect((await readOrder(shop, order)).items).toMatchObject(order.items);

  const more = await ok(asGuest(shop, order).setLines([cut(3, 'Boneless', 'No fat')]));
  expect(more.items).toMatchObject([{ choices: order.items[0].choices, line_total: '37.47' }]);
});

test('another cut is weighed and packed again, and the history tells of it', async () => {
  const { cut } = await newGoat(shop);
  const order = await newOrder(shop, cut(3), cut(1, 'No fat'));
  for (const at of [0, 1]) await ok(pack(shop, order, at, { weight: '3.1', is_packed: true }));
  const changed = await ok(
    asGuest(shop, order).setLines([cut(1, 'Curry cut', 'No fat'), cut(3, 'Boneless')]),
  );
  expect(changed.items).toMatchObject([
    { id: order.items[0].id, weight: null, is_packed: false, line_total: '37.47' },
    { id: order.items[1].id, weight: '3.1', is_packed: true },
  ]);
  expect(storyOf(changed).join('\n')).toMatch(/Curry cut.*Boneless|Boneless.*Curry cut/);
});

test('choices and notes reach the mail, the invoice and the export, as text', async () => {
  const { cut } = await newGoat(shop);
  const note = '<b>Thin</b>';
  const order = await ok(owner.post('/orders/phone/', orderOf({ ...cut(2, 'Boneless'), note })));
  await ok(pack(shop, order, 0, { weight: '2' }));
  await ship(shop, order);
  const [mail] = await queuedMail(shop, order);
  const rows: any[] = parse(await ok(owner.get('/orders/export/')), { bom: true, columns: true });
  for (const text of [
    mail.text_body,
    pdfText(await ok(asGuest(shop, order).invoice())),
    rows.find((row) => row.Order === String(order.id)).Items,
  ]) {
    expect(text).toContain('Cut: Boneless');
    expect(text).toContain(note);
  }
  expect(mail.html_body).toContain('&#60;b&#62;Thin');
});

test('a substitute is cut as the missing line was to be', async () => {
  const { goat, groups, cut } = await newGoat(shop);
  const lamb = await newProduct(shop, { name: 'Lamb' });
  await ok(owner.patch(pathOf(groups[0]), { products: [goat.id, lamb.id] }));
  const order = await newOrder(shop, { ...cut(1, 'Boneless', 'No fat'), note: 'Thin' });
  const { items } = await ok(substitute(shop, order, 0, line(lamb)));
  expect(items[1]).toMatchObject({
    choices: [{ name: 'Boneless' }],
    note: 'Thin',
    line_total: '6.50',
  });
});

test('a list keeps each cut as an item of its own', async () => {
  const [{ cut }, customer] = [await newGoat(shop), await shop.newCustomer()];
  const items = [{ ...cut(1, 'Curry cut'), note: 'Small' }, cut(2, 'Boneless')];
  const list = await ok(customer.post('/lists/', { name: 'Eid', items }));
  expect(list.items).toEqual(items);
  expect((await ok(customer.patch(`/lists/${list.id}/`, { remove: [items[0]] }))).items).toEqual([
    items[1],
  ]);
});

test('a group goes to a whole category with its children', async () => {
  const meat = await newCategory(shop, 'Meat');
  const poultry = await ok(
    owner.post('/product/categories/', { name: 'Poultry', parent: meat.id }),
  );
  const products = [
    await newProduct(shop, { category: meat.id }),
    await newProduct(shop, { category: poultry.id }),
  ];
  const group = await newGroup(shop, { categories: [meat.id] });
  expect(group.products).toEqual(products.map(({ id }) => id));
  expect(await ok(owner.get(pathOf(group)))).toEqual(group);
  expect(await ok(owner.get('/product/option-groups/'))).toContainEqual(group);
  await ok(owner.patch(pathOf(group), { products: [products[1].id] }));
  expect((await readProduct(shop, products[0])).option_groups).toEqual([]);
});

test('a bad group is refused at its field, and nothing of it is kept', async () => {
  const { id } = await newProduct(shop);
  await Promise.all(times(10, () => newGroup(shop, { products: [id] })));
  const before = await ok(owner.get('/product/option-groups/'));
  for (const bad of [
    { choices: [{ name: 'Chops' }, { name: 'chops' }] },
    { choices: [{ name: 'Chops', fee: '-1' }] },
    { choices: [{ id: before[0].choices[0].id, name: 'Of another group' }] },
    { choices: [] },
    { products: [99_999] },
    { products: [id] },
    { categories: [99_999] },
  ])
    expect(await refusalOf(owner.post('/product/option-groups/', groupOf(bad)))).toBe(
      Object.keys(bad)[0],
    );
  expect(await ok(owner.get('/product/option-groups/'))).toEqual(before);
});

test('cutting stays on while a product offers cuts', async () => {
  const shop = await mondayShop({ cutting_enabled: true });
  const { groups } = await newGoat(shop);
  const turnOff = () => refusalOf(shop.owner.patch('/api/settings/', { cutting_enabled: false }));
  expect(await turnOff()).toBe('cutting_enabled');
  for (const group of groups) await ok(shop.owner.delete(pathOf(group)));
  expect(await turnOff()).toBe(200);
});

test('bags are counted without getting in the way of another packer', async () => {
  const { cut } = await newGoat(shop);
  const order = await newOrder(shop, cut(3));
  const count = (bags: object) => owner.patch(`/orders/${order.id}/bags/`, bags);
  await ok(count({ dry: 2 }));
  await ok(pack(shop, order, 0, { bags: 3, version: order.version }));
  expect(await ok(count({ chilled: 1 }))).toMatchObject({
    version: order.version,
    bags: { dry: 2, chilled: 1 },
    items: [{ bags: 3 }],
  });
  await ok(setStatus(shop, order, 'cancelled'));
  expect(await refusalOf(count({ dry: 1 }))).toBe('order_closed');
});

test('other bags for the same cut keep its weight, and another cut does not', async () => {
  const shop = await mondayShop();
  const { goat, cut } = await newGoat(shop);
  const choices = [
    { name: 'One bag', bags: 1 },
    { name: 'Three bags', bags: 3 },
  ];
  const [, three] = (await newGroup(shop, { name: 'Packing', choices, products: [goat.id] }))
    .choices;
  const order = await newOrder(shop, cut(3));
  await ok(pack(shop, order, 0, { weight: '3.12' }));
  const change = async (wanted: any) =>
    (
      await ok(
        shop.owner.put(`/orders/${order.id}/items/`, {
          order_items: [{ ...wanted, choices: [...wanted.choices, three.id] }],
        }),
      )
    ).items[0];
  expect(await change(cut(3))).toMatchObject({
    weight: '3.12',
    bags: 3,
    choices: [{ name: 'Curry cut' }, { is_packing: true }],
  });
  expect((await change(cut(3, 'Boneless'))).weight).toBeNull();
});

test('a pasted list names cuts, and what is not understood goes to the butcher', async () => {
  const shop = await mondayShop();
  const { cut } = await newGoat(shop);
  const read = async (text: string) =>
    (await ok(shop.guest.post('/product/list-matches/', { text }))).lines;
  const certain = ({ quantity, choices }: any) => ({
    is_certain: true,
    items: [{ quantity, choices: expect.arrayContaining(choices) }],
  });
  expect(await read('goat, 3 lb, curry cut, no fat, in two bags')).toMatchObject([
    certain(cut(3, 'Curry cut', 'No fat', 'Two bags')),
  ]);
  expect(await read('2 lb goat boneless\n1,5 kg goat no-fat')).toMatchObject([
    certain(cut(2, 'Boneless')),
    certain(cut(3, 'No fat')),
  ]);
  expect(await read('small goat')).toMatchObject([
    { is_certain: false, items: [{ note: 'small goat' }] },
  ]);
  expect(await read('okra, no fat')).toMatchObject([{ matches: [] }, { matches: [] }]);
});
