import type { Page } from '@playwright/test';
import { expect, test, type Shop } from './support/fixtures.ts';
import {
  bar,
  button,
  heading,
  link,
  logInAsCustomer,
  main,
  reachCheckout,
  registerCustomer,
  submitLogin,
} from './support/steps.ts';

test.use({ withGoogle: true });

async function throughGoogle(page: Page, answer = 'Allow', start = 'Continue with Google') {
  await button(page, start).click();
  await page.getByRole('link', { name: answer }).click();
}

const storedKeys = (page: Page) =>
  page.evaluate(() =>
    Object.keys(localStorage)
      .filter((key) => /access|refresh/i.test(key))
      .sort(),
  );

/** Stops a sign-in just short of the storefront, and gives the address that it would have come back to. */
async function callbackAddress(page: Page, shop: Shop) {
  let url = new URL(`${shop.apiUrl}/accounts/google/login/`);
  while (url.origin !== shop.shopUrl) {
    if (url.pathname.startsWith('/interaction/')) url.search = 'allow';
    url = new URL((await page.request.get(url.href, { maxRedirects: 0 })).headers().location, url);
  }
  return url.href;
}

test('a shopper signs in with Google at the checkout, and comes back to it with their picture @phone', async ({
  page,
  shop,
}) => {
  await reachCheckout(page, 'Kent Mangoes');
  await link(page, 'Log in').click();
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/api/token/', (route) => held.then(() => route.fallback()));
  const exchange = page.waitForRequest('**/api/token/');
  await throughGoogle(page);

  const { google_token } = (await exchange).postDataJSON();
  await expect(main(page)).toHaveText('Logging In.........');
  expect(page.url()).toBe(`${shop.shopUrl}/login/callback`);
  expect((await exchange).headers()).toMatchObject({ 'x-google-access-token': google_token });
  expect((await exchange).headers().referer ?? '').toBe('');
  expect(await storedKeys(page)).toEqual(['access_token', 'google_access_token']);
  release();
  await expect(heading(page, 'Checkout')).toBeVisible();
  await expect(page.getByLabel('Delivery Address')).toHaveValue('1 Sample Street\nToronto');
  await expect(bar(page).locator(`img[src^="${shop.apiUrl}"]`).last()).toHaveJSProperty(
    'naturalWidth',
    96,
  );
  expect(await storedKeys(page)).toEqual(['access', 'refresh']);
});

test('a refusal, tampering, and a missing or spent token each say so @desktop', async ({
  page,
  shop,
}) => {
  await page.goto('/login');
  await throughGoogle(page, 'Deny');
  await expect(main(page).getByRole('alert')).toHaveText(
    'Google authentication failed. Please try again.',
  );

  await page.goto('/login');
  await page.route(
    '**/accounts/google/login/?*',
    async (route) => {
      const response = await route.fetch({ maxRedirects: 0 });
      const location = response.headers().location.replace('state=', 'state=x');
      await route.fulfill({ response, headers: { ...response.headers(), location } });
    },
    { times: 1 },
  );
  await throughGoogle(page);
  await expect(main(page).getByRole('alert')).toHaveText(
    'Google authentication failed. Please try again.',
  );

  await page.goto('/google-callback');
  await expect(main(page).getByRole('alert')).toHaveText(
    'Google authentication failed. No token received.',
  );
  await page.goto('/login/callback?access_token=made.up.token');
  await expect(main(page).getByRole('alert')).toHaveText('Error validating Google token.');
  await expect(page).toHaveURL(/\/login\?/);

  await registerCustomer(shop);
  await page.goto('/checkout');
  await link(page, 'Log in').click();
  await throughGoogle(page);
  await expect(main(page).getByRole('alert')).toContainText(
    'An account already has this email address.',
  );
  expect(await storedKeys(page)).toEqual([]);
  await link(page, 'Forgot your password?').click();
  await link(page, 'Back to Log In').click();
  await submitLogin(page);
  await expect(heading(page, 'Checkout')).toBeVisible();
});

test('a tab that did not start the sign-in names the account and asks @phone', async ({
  page,
  context,
  shop,
}) => {
  const address = await callbackAddress(page, shop);
  const other = await context.newPage();
  await other.goto(address);
  await expect(main(other)).toContainText('You are about to log in as shopper@example.com.');
  await link(other, 'Cancel').click();
  expect(await storedKeys(other)).toEqual([]);

  await other.goto(address.replace('/login/callback', '/google-callback'));
  await button(other, 'Continue').click();
  await expect(other).toHaveURL('/');
  expect(await storedKeys(other)).toEqual(['access', 'refresh']);
});

test('a token left in storage, in either spelling, finishes the sign-in @desktop', async ({
  page,
  shop,
}) => {
  const token = new URL(await callbackAddress(page, shop)).searchParams.get('access_token');
  await page.goto('/robots.txt');
  await page.evaluate((value) => (localStorage.GOOGLE_ACCESS_TOKEN = value), token);
  await page.goto('/profile');
  await expect(main(page)).toContainText('You have none, and log in with Google.');
  expect(await storedKeys(page)).toEqual(['access', 'refresh']);
});

test('Google is linked from the profile, and only by the tab that asked @desktop', async ({
  page,
  shop,
}) => {
  await logInAsCustomer(page, shop);
  await page.goto('/login/callback#link_token=sent-by-a-stranger&tab=1');
  await expect(main(page).getByRole('alert')).toContainText('Google authentication failed.');
  await throughGoogle(page, 'Allow', 'Link Google');
  await expect(main(page)).toContainText('Linked to shopper@example.com');
  await button(page, 'Unlink').click();
  await expect(button(page, 'Link Google')).toBeVisible();
});
