import { readFileSync } from 'node:fs';
import { axeFindings, expect, test } from '../support/fixtures.ts';
import { field, moveTo, openOffice, panel, press, screen } from '../support/office.ts';
import { button, link, orderThroughApi } from '../support/steps.ts';

test("a day's cash is counted, and its sales and tax are reported and exported @phone", async ({
  page,
  shop,
}) => {
  async function expectFit() {
    const findings = await axeFindings(page);
    expect(findings.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual(
      [],
    );
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  }
  // Wherever the test runs, the shop's day must not end in the middle of it.
  const time_zone = new Date().getUTCHours() < 12 ? 'Asia/Dhaka' : 'America/Regina';
  await shop.asOwner('PATCH', '/api/settings/', { province: 'ON', time_zone });
  const rice = await shop.product('Basmati Rice');
  await shop.asOwner('PATCH', `/product/products/${rice.id}/`, { tax_codes: ['HST'] });
  // 10.98, with 1.43 of tax and the fee, is 16.41, and 16.40 in cash.
  for (const amount of ['20.00', '10.00']) {
    const { id } = await orderThroughApi(shop, { 'Basmati Rice': 2 });
    await shop.asOwner('POST', `/orders/${id}/delivered/`, { amount });
  }
  await shop.asOwner('POST', '/orders/2/payments/', { amount: '-1.00' });
  const { delivery_date } = await shop.asOwner('GET', '/orders/2/');

  await openOffice(page, shop, '/cash-up');
  const cash = panel(page, 'Cash with owner');
  await expect(cash).toContainText('Not counted yetTaken$26.40Refunded−$1.00Expected$25.40');
  await press(cash, 'Record count');
  await expect(field(cash, 'Cash counted')).toHaveAccessibleDescription(/required/i);
  await field(cash, 'Note').fill('Coins <b>missing');
  for (const [counted, verdict] of [
    ['25', '$0.40 short'],
    ['26,4', '$1.00 over'],
    ['25.40', 'Balanced'],
  ]) {
    await field(cash, 'Cash counted').fill(counted);
    await press(cash, 'Record count');
    await expect(cash).toContainText(verdict);
    await expect(field(cash, 'Cash counted')).toHaveValue('');
  }
  await expect(cash).toContainText(/owner counted \$25\.00 on .*: Coins <b>missing/);
  await expectFit();
  await page.emulateMedia({ media: 'print' });
  await expect(field(cash, 'Cash counted')).toBeHidden();
  await expect(cash.getByText('Balanced')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await press(page, 'Previous day');
  await expect(screen(page)).toContainText('No cash changed hands on this day.');
  await page.getByLabel('Day', { exact: true }).fill(delivery_date);
  await expect(link(page, /#2 .*\$7\.40 owing/)).toHaveAttribute('href', '/orders/2');

  await moveTo(page, '/sales');
  await expect(panel(page, 'Sales')).toContainText(
    /2 invoices.*Goods\$21\.96Discounts\$0\.00Delivery fees\$8\.00Tax\$2\.86Total\$32\.82Cash rounding−\$0\.02Cash due\$32\.80/,
  );
  await expect(panel(page, 'Tax')).toContainText('HST 13%$21.96$2.86');
  await press(page, 'Last month');
  await expect(screen(page)).toContainText('No invoices on these days');
  await page.getByLabel('Last day').fill('2020-01-01');
  await expect(page.getByLabel('Last day')).toHaveAccessibleDescription(/before the first day/);
  await press(page, 'Today');
  await expect(button(page, 'Today')).toHaveAttribute('aria-pressed', 'true');
  const today = await page.getByLabel('Last day').inputValue();
  const weekAgo = new Date(Date.parse(today) - 7 * 86_400_000).toISOString().slice(0, 10);
  await page.getByLabel('First day').fill(weekAgo);

  await expect(panel(page, 'By day').getByRole('cell')).toHaveText(['2', '$2.86', '$32.82']);
  await expectFit();
  const download = page.waitForEvent('download');
  await press(page, 'Export CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/"Total",.*2\.86,32\.82/);

  await moveTo(page, '/mail');
  await expect(screen(page)).toContainText('Invoice 2 is attached.');
});
