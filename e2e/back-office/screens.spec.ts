import type { Page } from '@playwright/test';
import { certificateOf, groupOf } from '../../server/test/support/counter.ts';
import { axeFindings, expect, PASSWORD, test } from '../support/fixtures.ts';
import {
  addPhotos,
  choose,
  dialog,
  field,
  moveTo,
  openOffice,
  press,
  screen,
} from '../support/office.ts';
import {
  button,
  heading,
  orderThroughApi,
  registerCustomer,
  showCounter,
} from '../support/steps.ts';

const LONG = 'Supercalifragilistic'.repeat(9);

async function check(page: Page, name: string) {
  await expect(page.getByRole('progressbar', { name: 'Loading' })).toHaveCount(0);
  const findings = (await axeFindings(page)).filter(
    ({ impact }) => impact === 'serious' || impact === 'critical',
  );
  expect.soft(findings, name).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBe(page.viewportSize()!.width);
}

test('every screen fits its width, also with long names, and axe finds nothing serious', async ({
  page,
  shop,
}) => {
  test.slow();
  await page.goto(shop.adminUrl);
  await expect(button(page, 'Sign in')).toBeVisible();
  await check(page, 'sign-in');

  await registerCustomer(shop);
  const { access } = await shop.asGuest('POST', '/api/token/', {
    username: 'shopper',
    password: PASSWORD,
  });
  await shop.asGuest('PATCH', '/api/auth/user/', { first_name: LONG, address: LONG }, access);
  const category = await shop.asOwner('POST', '/product/categories/', { name: `A ${LONG}` });
  await shop.asOwner('POST', '/product/products/', {
    name: `A ${LONG}`,
    category: category.id,
    price: '9',
    stock_quantity: 2,
  });
  const wanted = { [`A ${LONG}`]: 1, 'Lean Ground Beef': 1 };
  const { delivery_date } = await orderThroughApi(shop, wanted, access);
  await shop.asOwner('POST', '/orders/1/payments/', { amount: '5' });
  await shop.asGuest('POST', '/contact/', {
    name: LONG,
    email: 'shopper@example.com',
    message: LONG,
  });

  await openOffice(page, shop, '/');
  await expect(heading(page, 'Sales by day')).toBeVisible();
  await check(page, 'dashboard');
  const visits: [path: string, shows: string, then?: () => Promise<void>][] = [
    ['/orders', 'Order #1', () => press(page, 'Details')],
    ['/orders/1/pack', '0 of 2 packed'],
    ['/orders/create', 'Place order'],
    [`/deliveries?date=${delivery_date}`, '2 lines to pack'],
    [`/deliveries/pick-list?date=${delivery_date}`, '1 order to pack'],
    [`/deliveries/run-sheet?date=${delivery_date}`, '1 stop to go'],
    ['/cash-up', 'Expected in all'],
    ['/sales', 'Export CSV'],
    ['/products', 'of 81 products', () => page.getByRole('checkbox').first().check()],
    ['/products/5', 'Add Variant'],
    [
      '/prices',
      'Showing 1 to 50',
      async () => {
        await page.getByRole('searchbox').fill(LONG);
        await expect(screen(page)).toContainText('of 1 rows');
        const price = field(page, `Price of A ${LONG}`);
        await price.fill('1299.00');
        await page.getByRole('checkbox').last().check();
        expect(await price.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
        await check(page, 'grid');
        await price.fill('90');
        await press(page, 'Review 1 change');
        await check(page, 'review of prices');
        await press(page, 'Save 1 change');
        await expect(dialog(page)).toContainText('$90.00 is far from the $9.00 that it was.');
        await check(page, 'slips');
        await press(dialog(page), 'Save anyway');
        await expect(heading(page, 'Prices and stock')).toBeVisible();
      },
    ],
    [
      '/imports',
      'None yet.',
      async () => {
        await check(page, 'imports');
        const buffer = Buffer.from(`Name,Price,${LONG}\nB ${LONG},4.99,${LONG}\nFigs,free,\n`);
        const file = { name: `${LONG}.csv`, mimeType: 'text/csv', buffer };
        await page.getByLabel('Spreadsheet file').setInputFiles(file);
        await expect(screen(page)).toContainText('of 2 rows');
      },
    ],
    ['/photos', 'Choose photos', () => addPhotos(page, 0)],
    ['/search', 'Nothing is missing'],
    ['/categories', 'of 11 categories'],
    ['/customers', 'of 2 customers'],
    ['/customers/2', 'Total spent'],
    ['/messages', 'of 1 messages'],
    ['/mail', ' mails'],
    ['/blocked', 'Nobody is blocked.'],
    ['/products/1/stock', 'Opening stock'],
    ['/settings', 'Send a test mail'],
    [
      '/categories',
      'of 11 categories',
      async () => {
        await button(page, 'Delete').first().click();
        await expect(dialog(page)).toBeVisible();
      },
    ],
  ];
  for (const [path, shows, then] of visits) {
    await moveTo(page, path);
    await expect(screen(page)).toContainText(shows);
    await then?.();
    await check(page, path);
  }

  await moveTo(page, '/products/create');
  await field(page, 'Product Name').fill(LONG);
  await choose(page, page.getByRole('combobox'), 'Fresh Fruit');
  for (const step of ['Product Images', 'Product Variants', 'Review & Submit']) {
    await check(page, `before ${step}`);
    await press(page, 'Next');
    await expect(heading(page, step)).toBeVisible();
    if (step === 'Product Images') await addPhotos(page, 0, 1);
  }
  await check(page, 'review');
});

test('so does each page of the settings', async ({ page, shop }) => {
  const pages = {
    ordering: 'Pause ordering',
    details: 'Social links',
    hours: 'Time zone',
    delivery: 'Postal codes',
    pickup: 'Pickups per window',
    counter: 'Cut to order',
    prices: 'Delivery fee',
    payments: 'Address for e-Transfers',
    taxes: 'Province',
    about: 'Halal certifier',
    policies: 'Privacy',
    integrations: 'API keys',
    languages: 'Urdu',
    mail: 'Send it to',
    google: 'redirect URI',
    backups: 'no backup yet',
  };
  await openOffice(page, shop, '/settings');
  for (const [topic, shows] of Object.entries(pages)) {
    await moveTo(page, `/settings/${topic}`);
    await expect(screen(page)).toContainText(shows);
    await check(page, topic);
  }
});

test('so does each screen of the meat counter @phone', async ({ page, shop }) => {
  await showCounter(shop);
  const { id } = await shop.product('Goat');
  await shop.asOwner(
    'POST',
    '/product/option-groups/',
    groupOf({ name: LONG.slice(0, 60), choices: [{ name: LONG.slice(0, 60) }], products: [id] }),
  );
  await shop.asOwner('POST', '/product/certificates/', certificateOf({ certifier: LONG }));
  await registerCustomer(shop);
  await shop.asOwner('PATCH', '/api/users/2/', { has_account: true });
  const { access } = await shop.asGuest('POST', '/api/token/', {
    username: 'shopper',
    password: PASSWORD,
  });
  const { delivery_date } = await orderThroughApi(shop, { Goat: 2 }, access, {
    name: LONG,
    fulfilment: 'pickup',
    pay_by: 'etransfer',
  });
  await orderThroughApi(shop, { Baguette: 1 }, access, { name: LONG, pay_by: 'account' });
  await shop.asOwner('PATCH', '/orders/2/', { status: 'completed' });

  // Halfway under the packing screen's bar, any button would count as too small.
  await page.setViewportSize({ width: 390, height: 2000 });
  await openOffice(page, shop, '/owing');
  for (const [path, shows] of [
    ['/owing', 'is owed on 1'],
    [`/cutting?date=${delivery_date}`, '2 lb in 1 order'],
    ['/cutting/labels?order=1', 'KEEP CHILLED'],
    ['/orders/1/pack', 'Beside the butcher'],
    ['/counter', '#1 Super'],
    ['/options', 'One of: Curry cut'],
    ['/options/6', '1 product offers'],
    ['/certificates', '0 products name it'],
    ['/customers/2', 'Brought forward'],
  ]) {
    await moveTo(page, path);
    await expect(screen(page)).toContainText(shows);
    await check(page, path);
  }
});
