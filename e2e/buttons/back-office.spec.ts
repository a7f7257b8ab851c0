// Every button that writes, in a back-office with nothing turned on. A new one is a new row.
import { expect } from '../support/fixtures.ts';
import { isCall } from '../support/mishaps.ts';
import {
  addPhotos,
  article,
  choose,
  dialog,
  field,
  lineToPack,
  photo,
  pickProduct,
  press,
} from '../support/office.ts';
import { button, orderThroughApi } from '../support/steps.ts';
import {
  after,
  at,
  atOrder,
  atPacking,
  change,
  customer,
  deliver,
  inDialog,
  inHistory,
  isGone,
  listed,
  make,
  named,
  order,
  pack,
  ready,
  ship,
} from './office-steps.ts';
import { countOf, filled, tryButtons, type Trial } from './trials.ts';

const lineMenu = (item: string) =>
  after(
    atPacking,
    async ({ page }) => (
      await press(page, 'More for Baguette'),
      page.getByRole('menuitem', { name: item }).click()
    ),
  );
const status = (name: string) =>
  after(atOrder(), ({ page }) =>
    choose(page, page.getByRole('combobox', { name: /^Order status/ }), name),
  );
const mailIsSent = (t: Trial) =>
  expect.poll(() => listed('/mail/', ({ status }) => status === 'queued')(t)).toBe(0);
const BEEF = 'Lean Ground Beef (About 1 lb)';

// prettier-ignore
tryButtons('An order', {
  async start({ shop, n }) {
    // Out of the way, so that the day's screens show this trial's order alone.
    if (n > 1) await shop.asOwner('PATCH', `/orders/${n - 1}/`, { status: 'cancelled' });
    return orderThroughApi(shop, { Baguette: 3, 'Lean Ground Beef': 1 });
  },
  async meanwhile(t) {
    await change(t, { customer_name: 'Sample Neighbour' });
    return async () => (await order(t)).customer_name === 'Sample Neighbour';
  },
  rows: [
    ['a tick', 'PATCH /orders/{id}/items/{item}/', async (t) => lineToPack(await atPacking(t), 'Baguette').getByRole('checkbox', { checked: false }), async (t) => (await order(t)).items[0].is_packed],
    ['a weight', 'PATCH /orders/{id}/items/{item}/', async (t) => filled(lineToPack(await atPacking(t), BEEF), { Weight: '1,2 lb' }, 'Save'), inHistory(/weighed 1.2 lb/)],
    ['Mark short', 'PATCH /orders/{id}/items/{item}/', after(lineMenu('Mark short'), async (t) => (await dialog(t.page).getByLabel(/as sold out/).uncheck(), inDialog(t, 'Save'))), inHistory(/not available/)],
    ['Change price', 'PATCH /orders/{id}/items/{item}/', ready(lineMenu('Change price'), 'Save', { 'Price of one': '2.50' }), inHistory(/priced at/)],
    ['Substitute', 'POST /orders/{id}/items/{item}/substitute/', after(lineMenu('Substitute'), async (t) => (await dialog(t.page).getByLabel(/as sold out/).uncheck(), await pickProduct(t.page, 'Substitute', 'Fresh Mint'), inDialog(t, 'Substitute'))), inHistory(/instead of/)],
    ['Change items', 'PUT /orders/{id}/items/', ready(after(atOrder('Change items'), ({ page }) => pickProduct(page, 'Add a product', 'Fresh Mint')), 'Save'), inHistory(/Fresh Mint/)],
    ['Discount', 'PATCH /orders/{id}/', ready(atOrder('Discount'), 'Save', { Discount: '1' }), inHistory(/Discount/)],
    ['Correct details', 'PATCH /orders/{id}/', ready(atOrder('Correct details'), 'Save', { Address: '2 Sample Street' }), inHistory(/2 Sample Street/)],
    ['staff notes', 'PATCH /orders/{id}/', async (t) => filled(await atOrder()(t), { 'Staff notes': 'Two bags' }, 'Save'), async (t) => (await order(t)).staff_notes === 'Two bags'],
    ['Move', 'PUT /orders/{id}/window/', ready(after(atOrder('Move'), ({ page }) => dialog(page).getByLabel('Delivery window').selectOption({ index: 5 })), 'Move'), inHistory(/^Moved/)],
    ['Ship', 'PATCH /orders/{id}/', after(pack, async (t) => button(await atPacking(t), 'Ship')), inHistory(/shipped/)],
    ['Ship all packed', 'PATCH /orders/{id}/', after(pack, async (t) => button(await at(t, `/deliveries?date=${t.it.delivery_date}`), 'Ship 1 packed')), inHistory(/shipped/)],
    ['Delivered', 'POST /orders/{id}/delivered/', ready(after(ship, atOrder('Delivered')), 'Delivered', { 'Cash handed over': '50' }), inHistory(/^Paid/)],
    ['Not delivered', 'POST /orders/{id}/failed-delivery/', ready(after(ship, atOrder('Not delivered')), 'Record'), inHistory(/^Not delivered/)],
    ['Take cash', 'POST /orders/{id}/payments/', ready(atOrder('Take cash'), 'Record payment', { 'Cash handed over': '5' }), inHistory(/^Paid/)],
    ['Refund', 'POST /orders/{id}/payments/', ready(after(deliver, atOrder('Refund')), 'Record refund', { 'Cash given back': '2' }), inHistory(/^Refunded/)],
    ['Cancel the order', 'PATCH /orders/{id}/', ready(after(deliver, status('Cancelled')), 'Cancel the order'), inHistory(/cancelled/)],
    ['Resend', 'POST /mail/{id}/resend/', after(mailIsSent, async (t) => button(await at(t, `/mail?filter={"order":${t.it.id}}`), 'Resend').last()), async (t) => (await listed('/mail/', ({ order, kind }) => order === t.it.id && kind === 'confirmation')(t)) - 1],
    ['Record count', 'POST /reports/cash-up/', after(deliver, async (t) => filled(await at(t, '/cash-up'), { 'Cash counted': `${t.n}` }, 'Record count')), async (t) => countOf((await t.shop.asOwner('GET', '/reports/cash-up/')).drivers[0].counts, ({ counted }) => counted === `${t.n}.00`)],
  ],
});

const product = ({ shop, it }: Trial) => shop.asOwner('GET', `/product/products/${it.id}/`);
const atProduct = (t: Trial, ...presses: string[]) => at(t, `/products/${t.it.id}`, ...presses);
const card = async (t: Trial) =>
  article(await at(t, `/products?filter={"id":[${t.it.id}]}`), t.it.name);
const addVariant = (t: Trial) =>
  t.shop.asOwner('POST', '/product/attributes/', { product: t.it.id, name: 'Jar', price: '2' });
async function grid(t: Trial) {
  await (await at(t, '/prices')).getByRole('searchbox').fill(t.it.sku);
  await field(t.page, `Price of ${t.it.name}`).fill('2.20');
  await press(t.page, 'Review 1 change');
  return button(t.page, 'Save 1 change');
}
async function upload(t: Trial) {
  const buffer = Buffer.from(`SKU,Price\n${t.it.sku},2.20\n`);
  await (
    await at(t, '/imports')
  )
    .getByLabel('Spreadsheet file')
    .setInputFiles({ name: 'prices.csv', mimeType: 'text/csv', buffer });
}
async function walkPast(t: Trial) {
  await (await at(t, '/photos/walk')).getByRole('searchbox').fill(t.it.sku);
  await article(t.page, 'To photograph').getByText(t.it.name).waitFor();
  const [camera] = await Promise.all([
    t.page.waitForEvent('filechooser'),
    press(t.page, 'Take photo'),
  ]);
  await camera.setFiles(await photo(0));
  await Promise.all([
    t.page.waitForResponse((response) => isCall(response.request(), 'POST /product/images/')),
    press(t.page, 'Save and next'),
  ]);
  return button(t.page, 'Undo the last');
}
const isPriced = (price: string) => async (t: Trial) => (await product(t)).price === price;

// prettier-ignore
tryButtons('A product', {
  start: ({ shop, n }) => shop.asOwner('POST', '/product/products/', { name: `Sample Jam ${n}`, sku: `JAM-${n}`, category: 1, price: '2' }),
  async meanwhile(t) {
    await t.shop.asOwner('PATCH', `/product/products/${t.it.id}/`, { search_terms: 'preserve' });
    return () => product(t).then(({ search_terms }) => search_terms === 'preserve', (error) => /404/.test(error.message));
  },
  rows: [
    ['Update Product', 'PATCH /product/products/{id}/', async (t) => filled(await atProduct(t), { Description: 'Sweet' }, 'Update Product'), async (t) => (await product(t)).description === 'Sweet'],
    ['a new variant', 'PATCH /product/products/{id}/', async (t) => (await field(await atProduct(t), 'Price').last().fill('3'), filled(t.page, { 'Variant Name': 'Jar' }, 'Update Product')), async (t) => (await product(t)).attributes.length],
    ['a changed variant', 'PATCH /product/products/{id}/', after(addVariant, async (t) => (await field(await atProduct(t), 'Variant Name').first().fill('Tub'), button(t.page, 'Update Product'))), async (t) => (await product(t)).attributes[0].name === 'Tub'],
    ['Remove a variant', 'DELETE /product/attributes/{id}/', ready(after(addVariant, (t) => atProduct(t, 'Remove "Jar"')), 'Delete'), async (t) => (await product(t)).attributes.length === 0],
    ['a batch of photos', 'POST /product/images/', async (t) => (await (await at(t, '/photos')).getByLabel('Image file').setInputFiles({ ...(await photo(0)), name: `${t.it.sku}.jpg` }), button(t.page, /^(Add|Retry) 1 photo$/)), async (t) => (await product(t)).images.length],
    ['Undo the last photo', 'DELETE /product/images/{id}/', walkPast, async (t) => (await product(t)).images.length === 0],
    ['Feature', 'PATCH /product/products/', async (t) => (await (await card(t)).getByRole('checkbox').check(), button(t.page, 'Feature')), async (t) => (await product(t)).is_featured],
    ['Delete', 'DELETE /product/products/{id}/', ready(async (t) => press(await card(t), 'Delete'), 'Delete'), isGone('/product/products/')],
    ['the grid', 'PATCH /product/prices/', grid, isPriced('2.20')],
    ['Apply an import', 'POST /product/imports/{id}/apply/', after(upload, async ({ page }) => (await button(page, 'Apply').waitFor(), button(page, 'Apply'))), isPriced('2.20')],
    ['Undo an import', 'POST /product/imports/{id}/undo/', ready(after(upload, async ({ page }) => (await press(page, 'Apply'), press(page, 'Undo'))), 'Undo'), isPriced('2.00')],
  ],
});

const phone = ({ n }: Trial) => `416-555-01${String(n).padStart(2, '0')}`;
const message = make('/contact/', (t) => ({
  name: named(t),
  email: 'shopper@example.com',
  message: 'Any okra?',
}));
const customerMenu = (item: string) =>
  after(customer, async (t) =>
    (await at(t, `/customers/${t.it.id}`, 'More')).getByRole('menuitem', { name: item }).click(),
  );

const settings = ({ shop }: Trial) => shop.asOwner('GET', '/api/settings/');
const backups = async ({ shop }: Trial) =>
  countOf((await shop.asOwner('GET', '/api/backups/')).backups, ({ kind }) => kind === 'manual');
async function wizard(t: Trial) {
  await field(await at(t, '/products/create'), 'Product Name').fill(named(t));
  await choose(t.page, t.page.getByRole('combobox'), 'Fresh Fruit', 'fresh fr');
  await press(t.page, 'Next');
  await addPhotos(t.page, 0);
  await press(t.page, 'Next');
  await field(t.page, 'Variant Name').waitFor();
  await press(t.page, 'Next');
  return button(t.page, 'Submit Product');
}

// prettier-ignore
tryButtons('The shop', {
  async meanwhile(t) {
    await t.shop.asOwner('PATCH', '/api/settings/', { email: 'counter@example.com' });
    return async () => (await settings(t)).email === 'counter@example.com';
  },
  rows: [
    ['a phone order', 'POST /orders/phone/', async (t) => (await pickProduct(await at(t, '/orders/create'), 'Add a product', 'Baguette'), filled(t.page, { Name: named(t), Phone: '647-555-0143', Address: '2 Sample Street' }, 'Place order')), listed('/orders/', (row, t) => row.customer_name === named(t))],
    ['Submit Product', 'POST /product/products/', wizard, listed('/product/products/', (row, t) => row.name === named(t))],
    ['Add Category', 'POST /product/categories/', async (t) => filled(await at(t, '/categories'), { Name: named(t) }, 'Add Category'), listed('/product/categories/', (row, t) => row.name === named(t))],
    ['Delete a category', 'DELETE /product/categories/{id}/', ready(after(make('/product/categories/', (t) => ({ name: named(t) })), async (t) => press((await at(t, '/categories')).getByRole('listitem', { name: named(t) }), 'Delete')), 'Delete'), isGone('/product/categories/')],
    ['Add synonyms', 'POST /product/synonyms/', async (t) => (await at(t, '/search', 'Add synonyms'), inDialog(t, 'Save', { 'Words that mean the same': `${named(t)}, trial${t.n}` })), listed('/product/synonyms/', (row, t) => row.words.includes(`trial${t.n}`))],
    ['Block', 'POST /blocked/', async (t) => filled(await at(t, '/blocked'), { 'Phone number or e-mail': phone(t) }, 'Block'), listed('/blocked/', (row, t) => row.contact.endsWith(phone(t).slice(-4)))],
    ['Unblock', 'DELETE /blocked/{id}/', after(make('/blocked/', (t) => ({ contact: phone(t) })), async (t) => button(await at(t, '/blocked'), 'Unblock').first()), isGone('/blocked/')],
    ['Mark as read', 'PATCH /contact/{id}/', after(message, async (t) => button(await at(t, '/messages'), 'Mark as read')), listed('/contact/', (row, t) => row.id === t.it.id && row.is_read)],
    ['Delete a message', 'DELETE /contact/{id}/', ready(after(message, async (t) => press((await at(t, '/messages')).getByRole('article').filter({ hasText: named(t) }), 'Delete')), 'Delete'), isGone('/contact/')],
    ['Give staff rights', 'PATCH /api/users/{id}/', ready(customerMenu('Give staff rights'), 'Give staff rights'), listed('/api/users/', (row, t) => row.id === t.it.id && row.is_staff)],
    ['Delete a customer', 'DELETE /api/users/{id}/', ready(customerMenu('Delete'), 'Delete'), isGone('/api/users/')],
    ['Save settings', 'PATCH /api/settings/', async (t) => filled(await at(t, '/settings/details'), { Phone: phone(t) }, 'Save'), async (t) => (await settings(t)).phone === phone(t)],
    ['Quick add', 'POST /product/products/', async (t) => (await at(t, '/products', 'Quick add'), await choose(t.page, dialog(t.page).getByRole('combobox'), 'Halal Meat'), inDialog(t, 'Add it', { Name: named(t), Price: '4.99' })), listed('/product/products/', (row, t) => row.name === named(t) && row.price === '4.99')],
    ['Save a policy', 'PUT /api/policies/{name}/', async (t) => filled(await at(t, '/settings/policies'), { Privacy: named(t) }, 'Save'), (t) => t.shop.asOwner('GET', '/api/policies/privacy/').then(({ text }) => text === named(t), () => false)],
    ['Send a test mail', 'POST /mail/test/', async (t) => filled(await at(t, '/settings/mail'), { 'Send it to': `owner${t.n}@example.com` }, 'Send a test mail'), listed('/mail/', (row, t) => row.to === `owner${t.n}@example.com`)],
    ['Back up now', 'POST /api/backups/', async (t) => ((t.it = await backups(t)), button(await at(t, '/settings/backups'), 'Back up now')), async (t) => (await backups(t)) - t.it],
  ],
});
