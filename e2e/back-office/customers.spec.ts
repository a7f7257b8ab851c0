import { readFileSync } from 'node:fs';
import { expect, PASSWORD, test } from '../support/fixtures.ts';
import { cut, dialog, openOffice, panel, press, screen, toast } from '../support/office.ts';
import { heading, orderThroughApi, registerCustomer } from '../support/steps.ts';

test('customers are listed, viewed, made staff, exported and deleted @desktop', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/ERR_FAILED/);
  const mendList = await cut(page, 'GET', /api\/users/);
  await openOffice(page, shop, '/customers');
  await expect(screen(page)).toContainText('Failed to load users. Please try again later.');
  await mendList();
  await registerCustomer(shop);
  const { access } = await shop.asGuest('POST', '/api/token/', {
    username: 'shopper',
    password: PASSWORD,
  });
  await orderThroughApi(shop, { Baguette: 2 }, access);
  await press(page, 'Refresh');
  await expect(page.getByRole('columnheader')).toHaveText([
    'Customer',
    'Contact',
    'Account Type',
    'Member Since',
    'Actions',
  ]);
  await expect(screen(page)).toContainText('2 Customer(s)');
  const row = page.getByRole('row').filter({ hasText: 'Sample Shopper' });
  await expect(row).toContainText(/Customer Account[A-Z][a-z]{2} \d+, \d{4}/);
  await expect(page.getByRole('row').last().getByRole('button', { name: 'More' })).toBeDisabled();

  await press(row, 'More');
  await page.getByRole('menuitem', { name: 'Give staff rights' }).click();
  await press(dialog(page), 'Give staff rights');
  await expect(row).toContainText('Staff Account');
  await page.getByRole('searchbox').fill('nobody');
  await expect(screen(page)).toContainText('No customers found');
  await page.getByRole('searchbox').fill('shopper@');
  await expect(screen(page)).toContainText('1 Customer(s)');
  const download = page.waitForEvent('download');
  await press(page, 'Export CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    /\r\n2,"shopper",.*,1,9\.58,[^\n]*\n$/,
  );

  await row.getByRole('link', { name: 'View' }).click();
  await expect(panel(page, 'Spending')).toContainText('Orders1Total spent$9.58');
  await expect(panel(page, 'Orders').getByRole('link')).toHaveAttribute('href', '/orders/1');
  await press(page, 'More');
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  const mend = await cut(page, 'DELETE', /users/);
  await press(dialog(page), 'Delete');
  await expect(dialog(page)).toContainText(
    /Sample Shopper.*Failed to delete user\. Please try again\./,
  );
  await mend();
  await press(dialog(page), 'Delete');
  await expect(toast(page)).toHaveText('Deleted!');
  await expect(heading(page, 'Customers')).toBeVisible();
  await expect(row).toBeHidden();
});
