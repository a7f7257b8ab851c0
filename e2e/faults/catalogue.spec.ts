// Staff set one thing, and the shop must not do another.
import { SAMPLE_PDF } from '../../server/test/support/counter.ts';
import { expect, test } from '../support/fixtures.ts';
import { loseAnswers } from '../support/mishaps.ts';
import {
  choose,
  dialog,
  field,
  fillVariant,
  group,
  moveTo,
  openOffice,
  panel,
  press,
  screen,
  toast,
} from '../support/office.ts';

test.beforeEach(({ allowInConsole }) => allowInConsole(/Failed to load resource/));

test('slips in a product’s form are named before it is saved, and variants are put in order by hand @phone', async ({
  page,
  shop,
}) => {
  await shop.asOwner('POST', '/product/products/', {
    name: 'Fig Jam',
    sku: 'JAM-7',
    category: 1,
    price: '4',
  });
  const { id } = await shop.asOwner('POST', '/product/products/', { name: 'Flour', category: 1 });
  for (const name of ['10 kg', '500 g'])
    await shop.asOwner('POST', '/product/attributes/', { product: id, name, price: '2' });
  const names = async () => (await shop.product('Flour')).attributes.map(({ name }: any) => name);
  await openOffice(page, shop, `/products/${id}`);
  await field(page, 'SKU').fill('jam-7');
  await fillVariant(page, 2, '10 kg', '20');
  await fillVariant(page, 3, '500g', '0');
  await press(page, 'Update Product');
  await expect(dialog(page).getByRole('alert')).toHaveText([
    '“Fig Jam” has the SKU jam-7 too.',
    '10 kg: $20.00 is far from the $2.00 that it was.',
    '500g: At $0.00 it is free.',
    'Two variants are named “500g”.',
  ]);
  await press(dialog(page), 'Go back');
  await press(page, 'Remove variant 3');
  await press(toast(page), 'Undo');
  await expect(field(group(page, 'Variant 3'), 'Variant Name')).toHaveValue('500g');
  await press(page, 'Remove "500g"');
  await press(page, 'Move variant 2 up');
  expect(await names()).toEqual(['500 g', '10 kg']);
  await press(page, 'Update Product');
  await press(dialog(page), 'Save anyway');
  await expect.poll(names).toEqual(['10 kg', '500 g']);
});

test('a dialog asks about a slip before it goes ahead @phone', async ({ page, shop }) => {
  const stored = () => shop.asOwner('GET', '/product/certificates/');
  await openOffice(page, shop, '/certificates');
  await press(page, 'Add a certificate');
  await page.getByLabel('Halal certifier').fill('Sample Certifier');
  await page.getByLabel('Valid until').fill('2001-01-31');
  await page
    .getByLabel('Certificate file')
    .setInputFiles({ name: 'halal.pdf', mimeType: 'application/pdf', buffer: SAMPLE_PDF });
  await press(page, 'Upload');
  const question = page.getByRole('dialog', { name: 'Is this right?' });
  await expect(question).toContainText('It has already expired');
  expect(await stored()).toEqual([]);
  await press(question, 'Save anyway');
  await expect.poll(stored).toMatchObject([{ is_expired: true }]);
});

test('a rise moves a sale’s regular price too, and an unpriced product is not activated unasked @desktop', async ({
  page,
  shop,
}) => {
  await shop.asOwner('POST', '/product/products/', {
    name: 'Fig Jam',
    sku: 'JAM-7',
    category: 1,
    price: '8',
    originalPrice: '10',
  });
  await shop.asOwner('POST', '/product/products/', {
    name: 'Quince',
    category: 1,
    is_active: false,
  });
  await openOffice(page, shop, '/prices');
  await page.getByRole('searchbox').fill('JAM-7');
  await page.getByLabel('Select Fig Jam').check();
  await press(page, 'Change by a percentage');
  await field(dialog(page), 'By').fill('5 %');
  await press(dialog(page), 'Change');
  await press(page, 'Discard');
  await press(dialog(page), 'Discard');
  await press(toast(page), 'Undo');
  await press(page, 'Review 1 change');
  await expect(screen(page)).toContainText('Regular price: $10.00 → $10.50');
  await press(page, 'Save 1 change');
  await expect(toast(page)).toHaveText('1 change saved.');
  expect(await shop.product('Fig Jam')).toMatchObject({ price: '8.40', originalPrice: '10.50' });

  await moveTo(page, '/products?filter={"is_active":false}');
  await page.getByLabel('Select Quince').check();
  await press(page, 'Activate');
  await expect(dialog(page)).toContainText('Quince: It has no price.');
  await press(dialog(page), 'Activate 1 product');
  await expect(toast(page)).toHaveText('1 product updated.');
});

test('an import asks about guessed names and slips, and a category is made once @desktop', async ({
  page,
  shop,
}) => {
  await shop.asOwner('POST', '/product/products/', {
    name: 'Figs',
    sku: 'FIG',
    category: 1,
    price: '4',
  });
  await openOffice(page, shop, '/imports');
  const buffer = Buffer.from(
    'Description,SKU,Price\nSweet figs in a jar,FIG,40.00\nSour limes,LIM,2.00\n',
  );
  await page
    .getByLabel('Spreadsheet file')
    .setInputFiles({ name: 'list.csv', mimeType: 'text/csv', buffer });
  await press(page, 'Apply');
  await expect(dialog(page).getByRole('alert')).toHaveText([
    /no column of names/,
    /1 row may hold a slip/,
  ]);
  await press(dialog(page), 'Go back');

  await moveTo(page, '/categories');
  await loseAnswers(page, 'POST /product/categories/');
  await field(page, 'Name').fill('Syrup');
  await press(page, 'Add Category');
  await expect(screen(page)).toContainText('No answer came');
  await field(page, 'Name').fill('Syrups');
  await press(page, 'Add Category');
  await expect(screen(page)).toContainText('Your earlier try had gone through, as “Syrup”');
  expect(await shop.asOwner('GET', '/product/categories/?filter={"q":"syrup"}')).toHaveLength(1);
});

test('the sample shop’s dialog names what goes, and a synonym’s preview is the search @phone', async ({
  page,
  shop,
}) => {
  await shop.asOwner('PATCH', '/product/products/3/', { stock_quantity: 7 });
  await shop.asGuest('POST', '/product/missed-searches/', { q: 'zzyzx' });
  await openOffice(page, shop, '/search');
  await press(page, 'Add as synonym');
  await dialog(page).getByRole('combobox').fill('mango');
  await expect(dialog(page).getByRole('status')).toContainText('Finds ');
  const promised = Number(/\d+/.exec(await dialog(page).getByRole('status').innerText())![0]);
  await page.keyboard.press('Escape');
  await press(dialog(page), 'Save');
  await expect(toast(page)).toHaveText('Synonyms saved.');
  expect(await shop.asGuest('GET', '/product/products/?filter={"q":"zzyzx"}')).toHaveLength(
    promised,
  );

  await moveTo(page, '/');
  await press(page, 'Remove the sample shop');
  await expect(group(page, '79 sample products')).toContainText('Kent Mangoes');
  await expect(group(page, '9 sample categories')).toContainText('Bakery');
  await expect(dialog(page)).not.toContainText(/Bananas|Fresh Fruit/);
});

test('shorter hours show their clash, and a province proposes what its law asks @desktop', async ({
  page,
  shop,
}) => {
  await openOffice(page, shop, '/settings/hours');
  const [hours, taxes] = [panel(page, 'Hours and delivery'), panel(page, 'Taxes')];
  await expect(hours.getByRole('alert')).toHaveCount(0);
  await group(page, 'Monday').getByLabel('Closes').fill('13:00');
  await expect(hours.getByRole('alert')).toContainText('11:00 to 14:00 on Monday');
  await hours.getByLabel('Fit them to the hours').check();
  await press(hours, 'Save');
  await expect(toast(page)).toHaveText('Hours and delivery saved.');
  await shop.setTime('2027-03-15T08:00-04:00');
  const monday = (await shop.asOwner('GET', '/delivery/schedule/')).filter(
    ({ date }: any) => date === '2027-03-15',
  );
  expect(monday).toMatchObject([{ label: '11 am – 1 pm' }]);

  await openOffice(page, shop, '/settings/taxes');
  await choose(page, taxes.getByRole('combobox'), 'Ontario');
  await expect(taxes.getByLabel('Also switch to Canadian dollars')).toBeChecked();
  await expect(taxes.getByLabel('Also show prices at checkout')).toBeChecked();
  await expect(taxes).toContainText('Consumer Protection Act, 2002');
  await field(taxes, 'Rate %').fill('13%');
  await taxes.getByLabel('In proportion').check();
  await press(taxes, 'Save');
  await expect(toast(page)).toHaveText('Taxes saved.');
  expect(await shop.asGuest('GET', '/api/settings/')).toMatchObject({
    currency: 'CAD',
    price_visibility: 'checkout',
    fee_tax: 'proportional',
    taxes: [{ rate: '13' }],
  });
  await moveTo(page, '/');
  await expect(screen(page)).toContainText('its invoices show no tax number');
});
