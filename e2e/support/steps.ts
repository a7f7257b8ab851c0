// What people do in more than one test.
import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { PASSWORD, type Shop } from './fixtures.ts';

export const button = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true });
export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name, exact: true });
export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true });
export const card = (page: Page, name: string) =>
  page.getByRole('article').filter({ has: heading(page, name) });

export async function fillDelivery(page: Page) {
  await page.getByLabel('Full Name').fill('Sample Shopper');
  await page.getByLabel('Phone Number').fill('416-555-0142');
  await page.getByLabel('Email Address').fill('shopper@example.com');
  await page.getByLabel('Delivery Address').fill('1 Sample Street\nToronto');
}

export async function signInToBackOffice(
  page: Page,
  shop: Shop,
  username = 'owner',
  password = PASSWORD,
) {
  await page.goto(shop.adminUrl);
  await page.getByLabel('Username').fill(username);
  await page.getByRole('textbox', { name: 'Password' }).fill(password);
  await button(page, 'Sign in').click();
}

export function registerCustomer(shop: Shop) {
  return shop.asGuest('POST', '/api/user/register/', {
    username: 'shopper',
    password: PASSWORD,
    email: 'shopper@example.com',
    first_name: 'Sample',
    last_name: 'Shopper',
  });
}

/** Orders the first variant of a product through the API, as a guest or with a token. */
export async function orderThroughApi(
  shop: Shop,
  quantities: Record<string, number>,
  token?: string,
  more = {},
) {
  const order_items = [];
  for (const [name, quantity] of Object.entries(quantities)) {
    const { id, attributes } = await shop.product(name);
    order_items.push({ product: id, attribute: attributes[0]?.id, quantity });
  }
  const details = {
    name: 'Sample Shopper',
    email: 'shopper@example.com',
    contact_number: '416-555-0142',
    shipping_address: '1 Sample Street',
  };
  return shop.asGuest('POST', '/place_order/', { ...details, order_items, ...more }, token);
}

export const showCounter = (shop: Shop) =>
  shop.asOwner('PUT', '/api/setup/sample/counter/', { is_on: true });

export const main = (page: Page) => page.getByRole('main');
export const bar = (page: Page) => page.getByRole('banner');
export const cartButton = (page: Page) => bar(page).getByRole('button', { name: /^Cart/ });
export const cartLine = (page: Page, name: string) =>
  page
    .getByRole('list', { name: 'Items in your cart' })
    .getByRole('listitem')
    .filter({ hasText: name });

export async function addFromCard(page: Page, ...names: string[]) {
  for (const name of names)
    await card(page, name).getByRole('button', { name: 'Add to Cart' }).click();
}

/** Opens the checkout, filled in, with these products of the shop's first page in the cart. */
export async function reachCheckout(page: Page, ...names: string[]) {
  await page.goto('/shop');
  await addFromCard(page, ...names);
  await page.goto('/checkout');
  await fillDelivery(page);
}

export async function submitLogin(page: Page, username = 'shopper', password = PASSWORD) {
  await page.getByLabel('Username').fill(username);
  await page.getByLabel('Password').fill(password);
  await button(page, 'Log In').click();
}

/** Registers a customer, logs them in, and gives their token. */
export async function logInAsCustomer(page: Page, shop: Shop): Promise<string> {
  await registerCustomer(shop);
  await page.goto('/login');
  await submitLogin(page);
  await page.waitForURL('/');
  return page.evaluate(() => localStorage.access);
}

export async function chooseFromAccountMenu(page: Page, label: string) {
  await button(page, 'Account').click();
  await bar(page).getByText(label).filter({ visible: true }).click();
}

/** At the checkout or in an order's 'Change time', as in `chooseWindow(page, 'Wednesday', '2 – 4 pm')`. */
export async function chooseWindow(page: Page, day: string, hours: string) {
  await page.getByRole('group', { name: 'Day' }).getByRole('radio', { name: day }).check();
  await page.getByRole('group', { name: 'Time' }).getByRole('radio', { name: hours }).check();
}

export const orderLine = (page: Page, name: string) =>
  page
    .getByRole('list', { name: 'Items in your order' })
    .getByRole('listitem')
    .filter({ has: page.getByText(name, { exact: true }) });

/** On an order's page, after 'Change items'. It adds one of the product's first variant. */
export async function addToOrder(page: Page, name: string) {
  await page.getByLabel('Search products').fill(name);
  await page
    .getByRole('list', { name: 'Products found' })
    .getByRole('button', { name: `Add ${name}` })
    .first()
    .click();
}

/** On an order's page: sets quantities, of which 0 removes the line, adds products, and saves. */
export async function changeItems(
  page: Page,
  quantities: Record<string, number>,
  ...added: string[]
) {
  await button(page, 'Change items').click();
  for (const [name, quantity] of Object.entries(quantities)) {
    if (quantity === 0) await button(page, `Remove ${name}`).click();
    else await page.getByRole('textbox', { name: `Quantity of ${name}` }).fill(String(quantity));
  }
  for (const name of added) await addToOrder(page, name);
  await button(page, 'Save changes').click();
}

/** Presses a button that saves a file, and gives the file. */
export async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
}

/** Types in the bar's search, unfolding it where it is a magnifier, and gives the field. */
export async function searchInBar(page: Page, words: string) {
  await bar(page).getByLabel('Find a product').filter({ visible: true }).click();
  const box = bar(page).getByRole('combobox');
  await box.fill(words);
  return box;
}
