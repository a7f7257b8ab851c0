// A packer's, a driver's and the stockroom's day, on a phone.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readFileSync, rmSync } from 'node:fs';
import type { Page } from '@playwright/test';
import sharp from 'sharp';
import { prepareZXingModule, writeBarcode } from 'zxing-wasm/writer';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/lib/programs.js';
import { fromRoot } from '../../scripts/lib/project.js';
import { totp } from '../../server/test/support/team.ts';
import { axeFindings, expect, PASSWORD, test, type Shop } from '../support/fixtures.ts';
import {
  article,
  dialog,
  field,
  group,
  moveTo,
  openOffice,
  panel,
  press,
  screen,
  toast,
} from '../support/office.ts';
import { heading, orderThroughApi, signInToBackOffice } from '../support/steps.ts';

const CODE = '0012345678905';
const CAMERA = join(tmpdir(), `asswad-camera-${process.pid}.mjpeg`);

test.use({
  launchOptions: {
    executablePath: findChromium(),
    args: [
      ...CHROMIUM_FLAGS,
      '--use-fake-ui-for-media-stream',
      '--use-fake-device-for-media-stream',
      `--use-file-for-fake-video-capture=${CAMERA}`,
    ],
  },
});

test.beforeAll(async () => {
  prepareZXingModule({
    overrides: {
      wasmBinary: readFileSync(fromRoot('node_modules/zxing-wasm/dist/writer/zxing_writer.wasm'))
        .buffer,
    },
  });
  const { image } = await writeBarcode(CODE, { format: 'EAN13', scale: 4 });
  await sharp(await image!.arrayBuffer())
    .resize(640, 480, { fit: 'contain', background: 'white', withoutEnlargement: true })
    .toColourspace('srgb')
    .jpeg()
    .toFile(CAMERA);
});
test.afterAll(() => rmSync(CAMERA, { force: true }));

async function joinAs(page: Page, shop: Shop, role: string) {
  await page.goto((await shop.asOwner('POST', '/api/invitations/', { role })).link);
  await page.getByLabel('First name').fill('Sample');
  await page.getByLabel('Username').fill(role);
  await page.getByLabel(/^Password/).fill(PASSWORD);
  await press(page, 'Join');
}

async function giveBarcode(shop: Shop, name: string, code: string) {
  await shop.asOwner('PATCH', '/api/settings/', { stockroom_enabled: true });
  const { id } = await shop.product(name);
  await shop.asOwner('PATCH', `/product/products/${id}/`, { barcodes: [code] });
  return id;
}

async function scan(page: Page, code: string) {
  await field(page, 'Scan or type a barcode').fill(code);
  await page.keyboard.press('Enter');
}

test('an invited packer packs by scanning, and reaches no price or report @phone', async ({
  page,
  shop,
}) => {
  await giveBarcode(shop, 'Baguette', CODE.slice(1));
  await giveBarcode(shop, 'Garlic', '4006381333931');
  await giveBarcode(shop, 'Falafel', '96385074');
  await orderThroughApi(shop, { Baguette: 1, Garlic: 1 });
  await joinAs(page, shop, 'packer');
  await expect(heading(page, 'To pack')).toBeVisible();
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole('link', { name: /^#1/ }).click();

  await press(page, 'Camera');
  await expect(screen(page)).toContainText('1 of 2 packed');
  await press(page, 'Camera');
  await scan(page, '96385074');
  await expect(screen(page)).toContainText(/Falafel.* is not in this order/);
  expect(await axeFindings(page)).toEqual([]);
  // As a wedge scanner types: all at once, and into no field.
  await page.evaluate(() => {
    for (const key of [...'4006381333931', 'Enter'])
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(screen(page)).toContainText('2 of 2 packed');
  await expect(page.locator('body')).not.toContainText('$');
  await press(page, 'Ship');
  await expect(screen(page)).toContainText('Nothing to pack');

  for (const path of ['/sales', '/products', '/orders/1', '/users']) {
    await moveTo(page, path);
    await expect(page).toHaveURL(/\/packing$/);
  }
  await expect(page.locator('body')).not.toContainText('$');
});

test.describe(() => {
  test.use({ withServiceWorker: true });

  test('an invited driver delivers three stops with no signal, and each payment counts once @phone', async ({
    page,
    context,
    shop,
    allowInConsole,
  }) => {
    allowInConsole(/Failed to load resource|Failed to fetch|cannot be reached/);
    await shop.setTime('2027-03-15T08:00-04:00');
    await context.clock.setSystemTime('2027-03-15T08:05-04:00');
    const orders = [];
    for (const count of [1, 2, 3])
      orders.push(
        await shop.asOwner(
          'PATCH',
          `/orders/${(await orderThroughApi(shop, { Baguette: count })).id}/`,
          { status: 'shipped' },
        ),
      );
    await shop.asOwner('PATCH', '/api/settings/', { shop_name: 'Sample Grocer' });
    await joinAs(page, shop, 'driver');
    await expect(screen(page)).toContainText('No stops');
    const [{ id: driver }] = await shop.asOwner('GET', `/api/users/?filter={"q":"driver"}`);
    await shop.asOwner('PUT', '/delivery/runs/', { driver, orders: [3, 1, 2] });
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await page.reload();
    await expect(page.getByRole('article').first()).toContainText('#3');
    await expect(article(page, 'Order #3').getByRole('link', { name: 'WhatsApp' })).toHaveAttribute(
      'href',
      /^https:\/\/wa.me\/1\d{10}\?text=.*%233/,
    );
    expect(await axeFindings(page)).toEqual([]);

    await context.setOffline(true);
    for (const id of [3, 1, 2]) {
      await press(article(page, `Order #${id}`), 'Delivered');
      await press(dialog(page), 'Delivered');
      await expect(article(page, `Order #${id}`)).toContainText('Waiting');
      if (id === 1) await page.reload();
    }
    await page.reload();
    await expect(page.getByText('3 stops are waiting on this phone')).toBeVisible();
    expect(await axeFindings(page)).toEqual([]);
    // By now the call for the settings has had its second try.
    await page.waitForTimeout(1500);
    await expect(page.getByRole('banner')).toContainText('Sample Grocer');

    await context.setOffline(false);
    await expect(page.getByText('waiting on this phone')).toBeHidden({ timeout: 30_000 });
    for (const { id, cash_due } of orders)
      expect(await shop.asOwner('GET', `/orders/${id}/`)).toMatchObject({
        status: 'completed',
        payments: [{ amount: cash_due }],
      });
    await moveTo(page, '/cash-up');
    await expect(screen(page)).toContainText(
      `$${orders.reduce((sum, { cash_due }) => sum + Number(cash_due), 0).toFixed(2)}`,
    );
    expect(await axeFindings(page)).toEqual([]);

    await page.getByRole('button', { name: 'Profile' }).click();
    await page.getByRole('menuitem', { name: /Log ?out/ }).click();
    await expect(page).toHaveURL(/login/);
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(
      orders[0].customer_name,
    );
  });
});

test('a delivery, waste, a count and sales add up in the ledger @phone', async ({ page, shop }) => {
  const id = await giveBarcode(shop, 'Baguette', CODE);
  await shop.asOwner('PATCH', `/product/products/${id}/`, { stock_quantity: 10, min_stock: 40 });
  await openOffice(page, shop, '/goods-in');
  await scan(page, CODE);
  await field(page, 'Pieces').fill('24');
  await field(page, 'Cost of one').fill('1.50');
  await field(page, 'Supplier').fill('Sample Bakery');
  expect(await axeFindings(page)).toEqual([]);
  await press(page, 'Receive');
  await press(dialog(page), 'Receive them');
  await expect(toast(page)).toContainText('24 pieces received');

  await moveTo(page, '/stockroom');
  await expect(heading(page, 'Scan and count')).toBeVisible();
  await scan(page, CODE);
  await press(page, 'Write off');
  await field(page, 'How many').fill('2');
  await press(dialog(page), 'Spoiled');
  await press(dialog(page), 'Write off');
  await expect(screen(page)).toContainText(/On the shelf\s*32/);
  await press(page, 'Count');
  await shop.asOwner('PATCH', `/orders/${(await orderThroughApi(shop, { Baguette: 3 })).id}/`, {
    status: 'shipped',
  });
  await field(page, 'On the shelf').fill('31');
  await press(dialog(page), 'Save the count');
  await expect(screen(page)).toContainText(/On the shelf\s*28/);
  const ledger = await shop.asOwner('GET', `/inventory/movements/?filter={"product":${id}}`);
  expect(ledger.slice(0, 4).map(({ reason, delta }: any) => [reason, delta])).toEqual([
    ['count', -1],
    ['sale', -3],
    ['waste', -2],
    ['received', 24],
  ]);
  expect(ledger.reduce((sum: number, { delta }: any) => sum + delta, 0)).toBe(28);

  for (const [path, text] of [
    ['/reorder', /Sample Bakery.*Buy 14/],
    ['/margins', '2 · $3.00'],
    ['/audit', 'Written off: Spoiled'],
    ['/recall', 'Who ordered a product'],
  ] as const) {
    await moveTo(page, path);
    await expect(screen(page)).toContainText(text);
    expect(await axeFindings(page)).toEqual([]);
  }
});

test('the owner gives stops to a driver, orders them, and sets up a second factor @phone', async ({
  page,
  shop,
}) => {
  await shop.asOwner('PATCH', '/api/settings/', { team_enabled: true });
  const order = (shipping_address: string) =>
    orderThroughApi(shop, { Baguette: 1 }, undefined, { shipping_address });
  await shop.setTime('2027-03-15T08:00-04:00');
  const [{ delivery_date }] = [
    await order('1 Sample Street, M6K 1A1'),
    await order('2 Sample Street, M4B 1B3'),
  ];
  const position = async () => (await shop.asOwner('GET', '/orders/1/')).stop_position;
  await openOffice(page, shop, `/deliveries/drivers?date=${delivery_date}`);
  await page.getByLabel('Give all to').selectOption({ index: 1 });
  await expect.poll(position).toBe(2);
  const handle = (id: number) => page.getByRole('button', { name: `Move order #${id}` });
  await handle(1).hover();
  expect(await axeFindings(page)).toEqual([]);
  await handle(1).dragTo(handle(2), { steps: 8 });
  await expect.poll(position).toBe(1);

  await moveTo(page, '/settings/team');
  await press(page, 'Invite someone');
  await press(dialog(page), 'Invite');
  await expect(field(page, 'Link')).toHaveValue(/join#code=/);
  expect(await axeFindings(page)).toEqual([]);

  await moveTo(page, '/me');
  await page.getByLabel(/^Your password/).fill(PASSWORD);
  await press(page, 'Set it up');
  const [recovery] = (await group(page, 'Recovery codes').innerText()).split('\n');
  expect(await axeFindings(page)).toEqual([]);
  const { created_at } = await order('3 Sample Street');
  await page
    .getByLabel(/^Code/)
    .fill(totp(await page.locator('code').innerText(), Date.parse(created_at)));
  await press(page, 'Verify');
  await expect(panel(page, 'Second factor')).toContainText('Remove it');
  await page.evaluate(() => localStorage.clear());
  await signInToBackOffice(page, shop);
  await page.getByLabel(/^Code/).fill(recovery);
  await press(page, 'Verify');
  await expect(heading(page, 'Dashboard')).toBeVisible();
});
