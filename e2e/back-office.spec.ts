import { axeFindings, expect, test } from './support/fixtures.ts';
import {
  button,
  heading,
  link,
  orderThroughApi,
  registerCustomer,
  signInToBackOffice,
} from './support/steps.ts';

test('only staff get in', async ({ page, shop, allowInConsole }) => {
  allowInConsole(/status of 401/);
  const { id } = await registerCustomer(shop);
  await signInToBackOffice(page, shop, 'owner', 'wrong');
  await expect(page.getByText('Invalid credentials. Please try again.')).toBeVisible();
  await signInToBackOffice(page, shop, 'shopper');
  await expect(page.getByText('The back-office is for staff.')).toBeVisible();

  await shop.asOwner('PATCH', `/api/users/${id}/`, { is_staff: true });
  await signInToBackOffice(page, shop, 'shopper');
  await expect(page.getByText('No orders have been placed yet.')).toBeVisible();
  await shop.asOwner('PATCH', `/api/users/${id}/`, { is_staff: false });
  await page.reload();
  await expect(button(page, 'Sign in')).toBeVisible();
});

test('a product is added, found, changed and deleted', async ({ page, shop, allowInConsole }) => {
  allowInConsole(/status of 400/);
  await signInToBackOffice(page, shop);
  await expect(heading(page, 'Order Management')).toBeVisible();
  await page.goto(`${shop.adminUrl}/products`);
  await link(page, 'Add Product').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Medjool Dates');
  await page.getByRole('combobox', { name: 'Category' }).click();
  await page.getByRole('option', { name: 'Fresh Fruit' }).click();
  await page.getByLabel('Stock quantity').fill('10');
  await page.getByLabel('Price').fill('twelve');
  await button(page, 'Save').click();
  await expect(page.getByText('Enter an amount from 0 to 999999.99')).toBeVisible();
  await page.getByLabel('Price').fill('12.5');
  await button(page, 'Save').click();

  await page.getByRole('searchbox').fill('medjool');
  await expect(page.getByRole('row')).toHaveCount(2);
  await expect(page.getByRole('row').last()).toContainText('$12.50');
  await link(page, 'Medjool Dates').click();
  await expect(page.getByLabel('Stock quantity')).toHaveValue('10');

  // Three are sold while the form is open, and saving must not bring them back.
  await orderThroughApi(shop, { 'Medjool Dates': 3 });
  await page.getByLabel('Description').fill('Soft and large.');
  await button(page, 'Save').click();
  await expect(heading(page, 'Products')).toBeVisible();
  expect(await shop.product('Medjool Dates')).toMatchObject({
    description: 'Soft and large.',
    stock_quantity: 7,
  });

  await link(page, 'Medjool Dates').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('dialog')).toContainText('Medjool Dates');
  await button(page, 'Confirm').click();
  await expect.poll(() => shop.product('Medjool Dates')).toBeUndefined();
});

test('a new order appears by itself, and a refused status change says why', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 409/);
  await orderThroughApi(shop, { 'Lamb Shoulder': 3 });
  await shop.asOwner('PATCH', '/orders/1/', { status: 'cancelled' });
  await signInToBackOffice(page, shop);
  const cancelled = page.getByRole('article', { name: 'Order #1' });
  await cancelled.getByRole('button', { name: 'Details' }).click();

  await orderThroughApi(shop, { 'Lamb Shoulder': 1 });
  await expect(page.getByRole('article').first()).toContainText('Order #2', { timeout: 40_000 });
  expect(
    (await axeFindings(page)).filter(({ impact }) => impact === 'serious' || impact === 'critical'),
  ).toEqual([]);
  await cancelled.getByRole('combobox').click();
  await page.getByRole('option', { name: 'Pending' }).click();
  await expect(cancelled.getByRole('alert')).toHaveText(
    'Failed to update status. Not enough in stock: Lamb Shoulder (Half), 2 left.',
  );
});
