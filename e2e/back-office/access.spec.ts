import { expect, test } from '../support/fixtures.ts';
import { screen } from '../support/office.ts';
import {
  button,
  chooseFromAccountMenu,
  heading,
  registerCustomer,
  signInToBackOffice,
  submitLogin,
} from '../support/steps.ts';

test('only staff get in, and only the owner to the settings @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 40[13]/);
  const { id } = await registerCustomer(shop);
  await signInToBackOffice(page, shop, 'owner', 'wrong');
  await expect(page.getByText('Invalid credentials. Please try again.')).toBeVisible();
  await signInToBackOffice(page, shop, 'shopper');
  await expect(page.getByText('The back-office is for staff.')).toBeVisible();

  await shop.asOwner('PATCH', `/api/users/${id}/`, { is_staff: true });
  await signInToBackOffice(page, shop, 'shopper');
  await expect(screen(page)).toContainText('No test mail has gone out yet');
  await expect(heading(page, 'Set up your shop')).toBeHidden();
  await page.goto(`${shop.adminUrl}/settings`);
  await expect(screen(page)).toContainText('Only the owner may change the settings.');
  await page.goto(`${shop.adminUrl}/customers`);
  await expect(screen(page)).toContainText('2 Customer(s)');
  await expect(button(page, 'Export CSV')).toBeHidden();

  await shop.asOwner('PATCH', `/api/users/${id}/`, { is_staff: false });
  await expect(button(page, 'Sign in')).toBeVisible({ timeout: 40_000 });
});

test('staff arrive from the shop signed in, at each admin address, and one logout ends both @desktop @journey', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 401/);
  await page.goto('/login');
  await submitLogin(page, 'owner');
  await expect(heading(page, 'Dashboard')).toBeVisible();
  const screens = {
    '/totalProducts/': 'Products',
    '/addProduct': 'Add New Product',
    '/editProducts/3': 'Edit Product',
    '/categories': 'Categories',
    '/adminorder/': 'Order Management',
    '/totalusers': 'Customers',
  };
  for (const [path, title] of Object.entries(screens)) {
    await page.goto(path, { waitUntil: 'commit' });
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    expect(page.url()).toMatch(new RegExp(`^${shop.adminUrl}[^#]*$`));
  }
  await page.goto(`${shop.adminUrl}/editProducts/`);
  await expect(screen(page)).toContainText('No product ID provided.');
  await page.goto(`${shop.adminUrl}/nowhere`);
  await expect(heading(page, 'Page not found')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto('/');
  await chooseFromAccountMenu(page, 'Admin Dashboard');
  await button(page, /^Profile/).click();
  await page.getByRole('menuitem', { name: 'Logout' }).click();
  await expect(button(page, 'Sign in')).toBeVisible();
  await page.goto('/profile');
  await expect(page).toHaveURL('/login');
  await page.goto(`${shop.adminUrl}/orders#code=used-or-made-up`);
  await expect(button(page, 'Sign in')).toBeVisible();
});
