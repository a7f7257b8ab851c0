import { expect, test } from '../support/fixtures.ts';
import { article, cut, dialog, openOffice, panel, press, screen } from '../support/office.ts';
import { link, orderThroughApi } from '../support/steps.ts';

test('a new order shows by itself: in the lists, the title, the charts and a chime @desktop', async ({
  page,
  shop,
}) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      (window as any).notes = ((window as any).notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  await openOffice(page, shop, '/');
  await expect(panel(page, 'New orders')).toContainText('None is waiting.');
  await press(page, 'Sound for new orders');
  await page.evaluate(() => ((window as any).notes = 0));

  await orderThroughApi(shop, { 'Basmati Rice': 2 });
  await expect(page).toHaveTitle('(1) Dashboard · Asswad Grocery', { timeout: 40_000 });
  await expect(panel(page, 'New orders')).toContainText('#1 Sample Shopper');
  await expect(panel(page, 'Sales by day')).toContainText('$14.98 from 1 order');
  await expect(panel(page, 'Sales by day').locator('.MuiBarChart-element').last()).toBeVisible();
  await expect(panel(page, 'Sales by day')).toContainText(/[A-Z][a-z]{2} \d/);
  await press(page, '7 days');
  await expect(panel(page, 'Best sellers')).toContainText(
    'In the last 7 daysBasmati Rice × 2$10.98',
  );
  expect(await page.evaluate(() => (window as any).notes)).toBe(2);

  const links = {
    '80 Products': 'of 80 products',
    '1 Orders': 'Order #1',
    '1 Users': '1 Customer(s)',
    '10 Categories': '10 items',
    '3 Low on stock': 'of 3 products',
    '1 New orders': 'Order #1',
    'Manage Orders': 'Order Management',
    'Manage Users': 'Customer(s)',
  };
  for (const [name, text] of Object.entries(links)) {
    await link(page, name).click();
    await expect(screen(page)).toContainText(text);
    await page.goBack();
  }
});

test('the dashboard says what it could not load @phone', async ({ page, shop, allowInConsole }) => {
  allowInConsole(/ERR_FAILED/);
  await cut(page, 'GET', /^\/(orders|product|reports)/);
  await openOffice(page, shop, '/');
  await expect(screen(page)).toContainText(
    /cannot be reached.*Failed to load orders\. Please try again later\..*Failed to fetch products.*Failed to load the shop's figures/,
  );
});

test('messages are read and deleted, and mail is previewed and sent again @phone', async ({
  page,
  shop,
}) => {
  shop.mailRefusals.push(550);
  const message = '<img src=x onerror=alert(1)> Any okra?';
  await shop.asGuest('POST', '/contact/', {
    name: 'Sample',
    email: 'shopper@example.com',
    message,
  });
  await expect.poll(async () => (await shop.asOwner('GET', '/mail/1/')).status).toBe('failed');
  await openOffice(page, shop, '/');
  await link(page, '1 Unread messages').click();
  await expect(article(page, 'Message from Sample')).toContainText(message);
  await expect(link(page, 'Reply')).toHaveAttribute('href', /^mailto:shopper@example\.com\?/);
  await press(page, 'Mark as read');
  await expect(screen(page)).toContainText('No messages');
  await press(page, 'All');
  await press(page, 'Delete');
  await press(dialog(page), 'Delete');
  await expect.poll(() => shop.asOwner('GET', '/contact/')).toEqual([]);

  await page.goto(shop.adminUrl);
  await link(page, '1 Failed mail').click();
  await expect(article(page, 'Message from Sample')).toContainText(/Failed.*550/);
  await press(page, 'Preview');
  await expect(page.frameLocator('iframe').getByText(message)).toBeVisible();
  await press(page, 'Resend');
  await expect.poll(() => shop.mail.length).toBe(1);
  await press(page, 'Sent');
  await expect(article(page, 'Message from Sample')).toContainText('Sent');
});
