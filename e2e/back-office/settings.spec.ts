import { expect, test } from '../support/fixtures.ts';
import {
  choose,
  dialog,
  field,
  group,
  openOffice,
  panel,
  press,
  screen,
  toast,
} from '../support/office.ts';
import { heading, link, main, reachCheckout } from '../support/steps.ts';

test('the set-up list leads the owner through the settings and out of the sample shop @desktop', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 400/);
  async function save(title: string) {
    await press(panel(page, title), 'Save');
    await expect(toast(page)).toHaveText(`${title} saved.`);
  }
  await shop.asOwner('POST', '/product/products/', { name: 'Our own', category: 1 });
  await openOffice(page, shop, '/');
  await expect(panel(page, 'Set up your shop')).toContainText('1 of 7 done');
  await link(page, /Choose the currency/).click();
  await expect(heading(page, 'Prices and fee')).toBeInViewport();
  await page.getByLabel('At checkout').check();
  await choose(page, page.getByRole('combobox', { name: /Currency/ }), 'Canadian dollars');
  await field(page, 'Delivery fee').fill('5,5');
  // What is typed in one section outlasts the saving of another.
  await field(page, 'Halal certifier').fill('Sample Certifier');
  await save('Prices and fee');
  await expect(field(page, 'Delivery fee')).toHaveValue('5.50');
  await press(page, 'Remove figure 2');
  await save('About the shop');

  await field(page, 'Phone').fill('416-555-0199');
  await field(page, 'Address').fill('1 Sample Street');
  await field(page, 'E-mail').fill('not an address');
  await press(panel(page, 'Shop details'), 'Save');
  await expect(field(page, 'E-mail')).toHaveAccessibleDescription('Enter a valid email address.');
  await field(page, 'E-mail').fill('owner@example.com');
  await press(page, 'Add a link');
  await field(page, 'Name').fill('Photos');
  await field(page, 'Web address').fill('https://photos.example.com');
  await save('Shop details');

  await group(page, 'Tuesday').getByLabel('Tuesday').check();
  await group(page, 'Tuesday').getByLabel('Closes').fill('09:00');
  await press(panel(page, 'Hours and delivery'), 'Save');
  await expect(screen(page)).toContainText('It must close after it opens.');
  await group(page, 'Tuesday').getByLabel('Closes').fill('15:00');
  await page.getByLabel('Deliver on every opening day').uncheck();
  await page.getByLabel('Sun', { exact: true }).uncheck();
  await choose(page, page.getByRole('combobox', { name: /Time zone/ }), 'America/Halifax', 'Halif');
  await save('Hours and delivery');

  await field(page, 'Send it to').fill('owner@example.com');
  await press(page, 'Send a test mail');
  await expect(panel(page, 'Mail')).toContainText(/Tested.*The mail server took it/);
  expect(await shop.asGuest('GET', '/api/settings/')).toMatchObject({
    price_visibility: 'checkout',
    currency: 'CAD',
    halal_certifier: 'Sample Certifier',
    about_figures: [{ value: '500+' }, { value: '120+' }],
    social_links: [{ name: 'Photos' }],
    opening_hours: { tuesday: { opens: '11:00', closes: '15:00' } },
    delivery_days: ['monday', 'wednesday', 'thursday', 'friday', 'saturday'],
    time_zone: 'America/Halifax',
  });

  await page.getByRole('menuitem', { name: 'Dashboard' }).click();
  await expect(panel(page, 'Set up your shop')).toContainText('6 of 7 done');
  await expect(screen(page).getByRole('alert')).toHaveCount(0);
  await press(page, 'Remove the sample shop');
  await expect(dialog(page)).toContainText('80 sample products');
  await press(dialog(page), 'Remove');
  await expect(link(page, '1 Products')).toBeVisible();
  await expect(panel(page, 'Set up your shop')).toBeHidden();
});

test('one switch pauses ordering, and shoppers read why @phone', async ({
  page,
  context,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 409/);
  await reachCheckout(page, 'Kent Mangoes');
  const office = await context.newPage();
  await openOffice(office, shop, '/settings');
  await office.getByLabel('What shoppers read').fill('Closed for Eid.');
  await office.getByLabel('Pause ordering').click();
  await expect(screen(office)).toContainText('Ordering is paused. Resume it');

  await press(page, 'Place Order');
  await expect(main(page).getByRole('alert')).toHaveText('Closed for Eid.');
  await page.reload();
  await expect(page.getByRole('complementary', { name: 'Notice' })).toHaveText('Closed for Eid.');
  await office.getByLabel('Pause ordering').click();
  await expect(screen(office)).not.toContainText('Resume it');
  await press(page, 'Place Order');
  await expect(link(page, 'View your order')).toBeVisible();
});
