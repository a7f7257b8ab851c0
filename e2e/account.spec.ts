import { expect, PASSWORD, test } from './support/fixtures.ts';
import { intercept, loseCalls } from './support/mishaps.ts';
import {
  addFromCard,
  button,
  chooseFromAccountMenu,
  heading,
  link,
  logInAsCustomer,
  main,
  registerCustomer,
  submitLogin,
} from './support/steps.ts';

test('registering says what is wrong, then leads through login back to where one was @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  await registerCustomer(shop);
  await page.goto('/shop?q=tea');
  await chooseFromAccountMenu(page, 'Register');
  const submit = () => button(page, 'Register').click();
  const expectError = (label: string, message: string) =>
    expect(page.getByLabel(label)).toHaveAccessibleDescription(message);

  await submit();
  await expect(page.getByLabel('First Name')).toBeFocused();
  for (const name of ['First name', 'Last name', 'Email', 'Username', 'Password'])
    await expectError(name, `${name} is required`);
  for (const [label, text] of Object.entries({
    'First Name': 'Second',
    'Last Name': 'Sample',
    Email: 'nope',
    Username: 'SHOPPER',
    Password: PASSWORD,
  })) {
    await page.getByLabel(label).fill(text);
  }
  await expect(main(page)).not.toContainText('is required');
  await submit();
  await expectError('Email', 'Please enter a valid email');
  await page.getByLabel('Email').fill('shopper@example.com');
  await submit();
  await expectError('Email', 'Email already in use');
  await expectError('Username', 'Username already exists');

  await page.getByLabel('Email').fill('second@example.com');
  await page.getByLabel('Username').fill('second');
  await page.getByLabel('Password').fill('short');
  await submit();
  await expect(page.getByRole('alert')).toHaveText('Please check your input and try again');
  await expectError('Password', 'Use at least 8 characters.');
  await page.getByLabel('Password').fill(PASSWORD);
  await submit();
  await expect(page.getByText('Registration successful! Redirecting to login...')).toBeVisible();
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await expect(page.getByLabel('Username')).toHaveValue('second');
  await submitLogin(page, 'Second@example.com');
  await expect(page).toHaveURL('/shop?q=tea');

  for (const path of ['/login', '/register']) {
    await page.goto(path);
    await expect(page).toHaveURL('/');
  }
});

test('a login that fails says why @phone', async ({ page, allowInConsole }) => {
  allowInConsole(/Failed to load resource/);
  await page.goto('/login');
  await submitLogin(page, 'nobody');
  await expect(page.getByRole('alert')).toHaveText('Invalid credentials. Please try again.');
  await loseCalls(page, 'POST /api/token/');
  await submitLogin(page);
  await expect(page.getByRole('alert')).toHaveText('Network error. Please check your connection.');
  await intercept(page, 'POST /api/token/', 2, (route) =>
    route.fulfill({ status: 502, headers: { 'access-control-allow-origin': '*' } }),
  );
  await submitLogin(page);
  await expect(page.getByRole('alert')).toHaveText('Something went wrong. Please try again.');
});

test('the profile is edited, and fills in the checkout of an order that lands in the history @desktop @journey', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  await shop.asOwner('PATCH', '/api/auth/user/', { email: 'owner@example.com' });
  await registerCustomer(shop);
  await page.goto('/profile');
  await submitLogin(page);
  await expect(page.getByRole('navigation', { name: 'My Account' })).toContainText(
    'Sample Shoppershopper@example.com',
  );

  await button(page, 'Edit').click();
  await page.getByLabel('Name').fill('Not kept');
  await button(page, 'Cancel').click();
  await expect(button(page, 'Edit')).toBeFocused();
  await button(page, 'Edit').click();
  await expect(page.getByLabel('Name')).toHaveValue('Sample Shopper');
  await page.getByLabel('Name').fill('Sample van Shopper');
  await page.getByLabel('Phone').fill('416-555-0143');
  await page.getByLabel('Delivery Address').fill('3 Sample Street');
  await page.getByLabel('Email').fill('owner@example.com');
  await button(page, 'Save').click();
  await expect(page.getByLabel('Email')).toHaveAccessibleDescription('Email already in use');
  await expect(page.getByText('Failed to update profile.')).toHaveCount(0);
  await page.getByLabel('Email').fill('new@example.com');
  await button(page, 'Save').click();
  await expect(page.getByText('Profile updated successfully!')).toBeVisible();
  expect(await shop.asOwner('GET', '/api/users/2/')).toMatchObject({
    first_name: 'Sample',
    last_name: 'van Shopper',
  });

  await page.goto('/shop');
  await addFromCard(page, 'Bananas');
  await page.goto('/checkout');
  await expect(page.getByLabel('Delivery Address')).toHaveValue('3 Sample Street');
  await button(page, 'Place Order').click();
  await expect(page.getByText('Order placed successfully!')).toBeVisible();
  await expect(page).toHaveURL('/orders');
  await expect(page.getByRole('article')).toContainText(
    /Total\$5\.89.*Sample van Shopper.*416-555-0143.*new@example\.com/s,
  );
});

test('logging out ends the session in every tab, and leaves nothing behind @desktop', async ({
  page,
  context,
  shop,
}) => {
  await logInAsCustomer(page, shop);
  const checkout = await context.newPage();
  await checkout.goto('/checkout');
  await expect(checkout.getByLabel('Full Name')).toHaveValue('Sample Shopper');
  await checkout.getByLabel('Delivery Address').fill('1 Sample Street');
  const other = await context.newPage();
  await other.goto('/profile');
  await expect(heading(other, 'Profile Information')).toBeVisible();
  await page.goto('/orders');
  await page.evaluate(() =>
    ['google_access_token', 'GOOGLE_ACCESS_TOKEN', 'access_token'].forEach((key) =>
      localStorage.setItem(key, 'old'),
    ),
  );
  const refresh = await page.evaluate(() => localStorage.refresh);

  const revoked = page.waitForResponse('**/api/token/revoke/');
  await main(page).getByRole('button', { name: 'Logout' }).click();
  await expect(page).toHaveURL('/');
  await expect(other).toHaveURL('/');
  await expect(checkout.getByLabel('Delivery Address')).toHaveValue('');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  await revoked;
  await expect(shop.asGuest('POST', '/api/token/refresh/', { refresh })).rejects.toThrow('401');
});

test('an expired token is renewed once; a dropped connection signs nobody out; a refusal does @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/Failed to load resource/);
  await page.clock.install();
  await logInAsCustomer(page, shop);
  // Out of the app, since Home may still be calling, and would begin a renewal of its own.
  await page.goto('/robots.txt');
  const refreshes: string[] = [];
  page.on(
    'request',
    (request) => request.url().endsWith('/token/refresh/') && refreshes.push(request.url()),
  );
  await page.evaluate(() => (localStorage.access = `x.${btoa('{"exp":1}')}.x`));
  await page.goto('/orders');
  await expect(heading(page, 'No orders yet')).toBeVisible();
  expect(refreshes).toHaveLength(1);

  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await intercept(page, 'GET /api/auth/user/', 1, (route) => held.then(() => route.abort()));
  await page.goto('/profile');
  await expect(main(page)).toHaveText('Loading...');
  release();
  await button(page, 'Try again').click();
  await expect(heading(page, 'Profile Information')).toBeVisible();

  await shop.asOwner('DELETE', '/api/users/2/');
  await page.clock.fastForward('05:01');
  await expect(main(page)).toContainText('Your session has ended. Please log in again.');
  expect(await page.evaluate(() => [localStorage.access, localStorage.refresh])).toEqual([
    undefined,
    undefined,
  ]);
});

test('the admin addresses lead anyone who is not staff home @phone', async ({ page, shop }) => {
  const paths = [
    '/dashboard',
    '/totalProducts/',
    '/addProduct',
    '/editProducts/3',
    '/categories',
    '/adminorder/',
    '/totalusers',
  ];
  await page.goto('/dashboard');
  await expect(page).toHaveURL('/');
  await logInAsCustomer(page, shop);
  for (const path of paths) {
    await page.goto(path);
    await expect(page).toHaveURL('/');
  }
  await chooseFromAccountMenu(page, 'Logout');

  // In the middle of a checkout, staff stay in the shop.
  await page.goto('/checkout');
  await link(page, 'Log in').click();
  await submitLogin(page, 'owner');
  await expect(heading(page, 'Checkout')).toBeVisible();
});
