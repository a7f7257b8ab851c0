// What staff do in more than one test.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import sharp from 'sharp';
import { expect, type Shop } from './fixtures.ts';

/** Opens a screen as the owner, without the sign-in page. */
export async function openOffice(page: Page, shop: Shop, path: string) {
  const { code } = await shop.asOwner('POST', '/api/token/hand-over/');
  await page.goto(`${shop.adminUrl}${path}#code=${code}`);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
}

export const press = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true }).click();
export const field = (within: Page | Locator, name: string) =>
  within.getByRole('textbox', { name, exact: true });
export const group = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
export const panel = (page: Page, name: string) => page.getByRole('region', { name, exact: true });
export const article = (page: Page, name: string) =>
  page.getByRole('article', { name, exact: true });
export const dialog = (page: Page) => page.getByRole('dialog');
export const toast = (page: Page) => page.locator('.MuiSnackbar-root');
export const screen = (page: Page) => page.locator('#main-content');

export async function choose(page: Page, box: Locator, option: string, typed?: string) {
  await (typed ? box.fill(typed) : box.click());
  await page.getByRole('option', { name: option, exact: true }).click();
}

/** Cuts the connection for matching calls, until the function that it gives is called. */
export async function cut(page: Page, method: string, path: RegExp) {
  const matches = (url: URL) => path.test(url.pathname);
  await page.route(matches, (route) =>
    route.request().method() === method && route.request().resourceType() === 'fetch'
      ? route.abort()
      : route.fallback(),
  );
  return () => page.unroute(matches);
}

/** Holds matching calls back, until the function that it gives is called. */
export async function hold(page: Page, method: string, path: RegExp) {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route(
    (url) => path.test(url.pathname),
    async (route) => {
      if (route.request().method() === method) await held;
      await route.fallback();
    },
  );
  return release;
}

/** The calls that change something, as they are sent. */
export function watchWrites(page: Page) {
  const writes: string[] = [];
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (request.method() !== 'GET') writes.push(`${request.method()} ${pathname}`);
  });
  return writes;
}

/** A photo from the folder TEST_PHOTOS. Without one, a grainy JPEG stored sideways, as phones do. */
export async function photo(index: number) {
  const folder = process.env.TEST_PHOTOS;
  const noise = { type: 'gaussian', mean: 90 + 30 * index, sigma: 25 } as const;
  const buffer = folder
    ? readFileSync(join(folder, readdirSync(folder)[index]))
    : await sharp({ create: { width: 1200, height: 900, channels: 3, background: 'black', noise } })
        .withMetadata({ orientation: 6 })
        .jpeg()
        .toBuffer();
  return { name: `photo-${index}.jpg`, mimeType: 'image/jpeg', buffer };
}

export async function addPhotos(page: Page, ...indexes: number[]) {
  const previews = page.locator('img[src^="blob:"]');
  const before = await previews.count();
  await page.getByLabel('Image file').setInputFiles(await Promise.all(indexes.map(photo)));
  await expect(previews).toHaveCount(before + indexes.length);
}

export async function fillVariant(page: Page, row: number, name: string, price: string) {
  await field(group(page, `Variant ${row}`), 'Variant Name').fill(name);
  await field(group(page, `Variant ${row}`), 'Price').fill(price);
}

/** Goes to another screen without loading the app again, which takes seconds. */
export const moveTo = (page: Page, path: string) =>
  page.evaluate((to) => {
    history.pushState({ idx: history.state.idx + 1 }, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);

export const lineToPack = (page: Page, name: string) =>
  page.getByRole('listitem', { name, exact: true });

/** Chooses a product, or one of its variants as `Name (Variant)`, in a product picker. */
export async function pickProduct(page: Page, picker: string, label: string) {
  await page.getByRole('combobox', { name: picker, exact: true }).fill(label.split(' (')[0]);
  await page.getByRole('option', { name: label, disabled: false }).click();
}
