import { pdfText } from '../server/test/support/pdf-text.ts';
import { expect, test } from './support/fixtures.ts';
import {
  article,
  dialog,
  field,
  moveTo,
  openOffice,
  panel,
  press,
  screen,
  toast,
} from './support/office.ts';
import { button, cartLine, chooseWindow, download, link, main } from './support/steps.ts';

const MORNING = '2027-03-15T08:00-04:00';

test.beforeEach(async ({ context, shop }) => {
  await context.clock.setSystemTime(MORNING);
  await shop.setTime(MORNING);
});

test('goat in two cuts is picked up, paid in two ways, and every book agrees @phone @journey', async ({
  page,
  context,
  shop,
}) => {
  test.slow();
  const office = await context.newPage();
  const mailed = async (subject: string) => {
    const find = () => shop.mail.find((mail) => mail.subject.endsWith(subject));
    await expect.poll(find, { timeout: 30_000 }).toBeDefined();
    return find()!;
  };

  await test.step('the owner shows the counter with one switch', async () => {
    await openOffice(office, shop, '/settings/counter');
    await office.getByLabel('Show the sample counter').click();
    await expect(office.getByLabel('Show the sample counter')).toBeChecked();
    await expect.poll(() => shop.product('Goat')).toBeDefined();
  });

  await test.step('a shopper orders two cuts for pickup, to pay by e-Transfer', async () => {
    await page.goto(`/productpage/${(await shop.product('Goat')).id}`);
    await expect(page.getByRole('radio', { name: 'Curry cut' })).toBeChecked();
    await page.getByRole('radio', { name: 'No fat' }).check();
    await page.getByRole('radio', { name: 'Two bags' }).check();
    await page.getByLabel('Note for the butcher').fill('Small pieces');
    await main(page)
      .getByRole('textbox', { name: /^Quantity/ })
      .first()
      .fill('3');
    await button(page, 'Add to Cart').first().click();
    await page.getByRole('radio', { name: 'Boneless' }).check();
    await page.getByRole('radio', { name: 'One bag' }).check();
    await page.getByLabel('Note for the butcher').fill('');
    await main(page)
      .getByRole('textbox', { name: /^Quantity/ })
      .first()
      .fill('1');
    await button(page, 'Add to Cart').first().click();
    await page.goto('/cart');
    await expect(cartLine(page, 'Goat')).toHaveText([/Curry cut.*Small pieces/s, /Boneless/]);
    await page.goto('/checkout');
    await page.getByRole('radio', { name: 'I will pick it up' }).check();
    await expect(page.getByLabel('Delivery Address')).toHaveCount(0);
    await page.getByLabel('Full Name').fill('Sample Shopper');
    await page.getByLabel('Phone Number').fill('416-555-0142');
    await page.getByLabel('Email Address').fill('shopper@example.com');
    await chooseWindow(page, 'Today', '2 – 4 pm');
    await page.getByRole('radio', { name: 'Interac e-Transfer' }).check();
    await button(page, 'Place Order').click();
    await link(page, 'View your order').click();
    await expect(main(page)).toContainText('$45.46');
    await expect(main(page)).not.toContainText('payments@example.com');
  });

  await test.step('the butcher cuts, weighs and labels it', async () => {
    await moveTo(office, '/cutting');
    for (const [cut, weight] of [
      ['Goat, Curry cut, No fat: 3 lb in 1 order', '3.12'],
      ['Goat, Cut: Boneless, No fat: 1 lb in 1 order', '1.07'],
    ]) {
      const line = panel(office, cut).getByRole('listitem');
      await field(line, 'Weight').fill(weight);
      await press(line, 'Save');
      await expect(screen(office)).toContainText(`${weight} lb in 1 order`);
    }
    await link(office, 'All labels').click();
    await expect(article(office, 'Label for order #1')).toHaveText([
      /Sample Shopper.*Goat.*Curry cut.*Small pieces.*3\.12 lb in all.*Bag 1 of 2.*Mar 15/s,
      /Bag 2 of 2/,
      /Boneless.*1\.07 lb/s,
    ]);
    const printed = (await office.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(printed.match(/\/MediaBox \[0 0 288 144\]/g)).toHaveLength(3);
  });

  await test.step('the shopper is mailed the final amount', async () => {
    // 3.12 and 1.07 lb at 10.99, and 1.50 for boning.
    expect((await mailed('has its final amount')).text).toContain(
      'To: payments@example.com\nAmount: $47.55\nMessage: ORDER-1',
    );
    await page.reload();
    await expect(panel(page, 'Pay order #1 by Interac e-Transfer')).toContainText(
      /payments@example\.com.*\$47\.55.*ORDER-1/s,
    );
  });

  await test.step('staff match a part of it by transfer, and hand the order over', async () => {
    await moveTo(office, '/orders/1/pack');
    await press(office, 'Ready');
    await mailed('is ready for pickup');
    await moveTo(office, '/deliveries/run-sheet');
    await expect(screen(office)).toContainText('Nothing to deliver');
    await moveTo(office, '/owing');
    await office.getByRole('searchbox').fill('SAMPLE SHOPPER sent you $30.02. Message: ORDER-1');
    await press(panel(office, 'Match an e-Transfer'), 'Record');
    await expect(dialog(office).getByRole('status')).toHaveText('Still to pay: $17.53');
    await press(dialog(office), 'Record payment');
    await expect(toast(office)).toHaveText('Recorded.');
    await moveTo(office, '/counter');
    await office.getByLabel('Name, phone or order number').fill('555-0142');
    await press(panel(office, 'Waiting'), 'Collected');
    await press(dialog(office), 'Collected');
    await expect(panel(office, 'Earlier')).toContainText('#1 Sample Shopper');
  });

  await test.step('the rest is owed, until it is paid in cash', async () => {
    await moveTo(office, '/owing');
    await expect(screen(office)).toContainText('$17.53 is owed on 1 completed order');
    await press(office, 'Take payment');
    await press(dialog(office), 'Cash');
    await press(dialog(office), '$20.00');
    await expect(dialog(office).getByRole('status')).toHaveText('Change: $2.45');
    await press(dialog(office), 'Record payment');
    await expect(screen(office)).toContainText('Nobody owes anything');
  });

  await test.step('the invoice, the cash-up and the sales report agree', async () => {
    await page.reload();
    expect(pdfText((await download(page, 'Download invoice')).bytes)).toMatch(
      /Curry cut.*\$34\.29.*Boneless.*\$13\.26.*\$47\.55/s,
    );
    await moveTo(office, '/cash-up');
    await expect(panel(office, 'Cash with owner')).toContainText('Expected$17.55');
    await expect(screen(office)).toContainText(/e-Transfer.*\$30\.02/s);
    await moveTo(office, '/sales');
    await expect(screen(office)).toContainText(/\$47\.55.*\$0\.02/s);
    expect(await shop.asOwner('GET', '/orders/1/')).toMatchObject({
      total_amount: '47.55',
      balance_due: '0.00',
      amount_paid: '47.57',
      payment_status: 'Paid',
    });
  });
});
