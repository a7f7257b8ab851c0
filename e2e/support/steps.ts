// What people do in more than one test.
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
  return shop.asGuest('POST', '/place_order/', { ...details, order_items }, token);
}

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
