// What the meat counter changes for shoppers, callers and accounts, beside the journey in meat-counter.spec.ts.
import { expect, PASSWORD, test } from './support/fixtures.ts';
import {
  dialog,
  field,
  group,
  moveTo,
  openOffice,
  panel,
  pickProduct,
  press,
  screen,
} from './support/office.ts';
import { expectSound } from './support/sound.ts';
import {
  button,
  card,
  cartLine,
  fillDelivery,
  link,
  logInAsCustomer,
  main,
  orderLine,
  orderThroughApi,
  reachCheckout,
  registerCustomer,
  showCounter,
} from './support/steps.ts';

test.beforeEach(({ shop }) => showCounter(shop));

test('a cut is changed in the cart and on the order, bought again, and chosen anew once it is gone @phone', async ({
  page,
  shop,
}) => {
  const recut = async (choice: string) => {
    await button(page, /^Change cut or note/).click();
    await dialog(page).getByRole('radio', { name: choice }).check();
    await expectSound(page, 'the choices');
    await button(page, 'Done').click();
  };
  await logInAsCustomer(page, shop);
  await page.goto(`/productpage/${(await shop.product('Goat')).id}`);
  await page.getByLabel('Note for the butcher').fill('<b>Small</b> pieces');
  await expect(main(page)).toContainText(/By hand.*No.*Not stated/s);
  await expect(main(page)).not.toContainText('$1.50');
  await expectSound(page, 'a product with choices');
  await button(page, 'Buy Now').click();
  await page.goto('/cart');
  await recut('Chops');
  await expect(cartLine(page, 'Goat')).toHaveText(/Chops.*<b>Small<\/b> pieces/);
  await page.goto('/checkout');
  await fillDelivery(page);
  await expectSound(page, 'the checkout with every choice');
  await button(page, 'Place Order').click();
  await expect.poll(() => shop.confirmations()).toHaveLength(1);

  await page.goto('/orders/1');
  await button(page, 'Change items').click();
  await recut('Boneless');
  await button(page, 'Save changes').click();
  await expect(orderLine(page, 'Goat')).toHaveText(/Boneless.*Small.*\$12\.49/);

  await shop.asOwner('PATCH', '/orders/1/', { status: 'completed' });
  await page.reload();
  await button(page, 'Buy again').click();
  await expect.poll(() => page.evaluate(() => localStorage.cart)).toContain('Boneless');
  await shop.asOwner('PATCH', '/product/option-groups/1/', { choices: [{ name: 'Minced' }] });
  await page.goto('/cart');
  await expect(cartLine(page, 'Goat')).toContainText('A choice is no longer offered');
  await button(page, /^Choose again/).click();
  await button(page, 'Done').click();
  await expect(cartLine(page, 'Goat')).toHaveText(/Minced.*Small/);
  await page.goto('/orders/1');
  await expect(orderLine(page, 'Goat')).toContainText('Boneless');

  await page.goto('/paste-list');
  await main(page).getByRole('textbox').fill('goat, 3 lb, minced, no fat, in two bags');
  await button(page, /^Find/).last().click();
  await button(page, 'Add all 1 to cart').click();
  await expect(cartLine(page, 'Goat').last()).toContainText('Minced, No fat, Two bags');
});

test('a filter finds only what is stated, and a guest’s preference goes with their order @phone', async ({
  page,
  shop,
}) => {
  const drumsticks = await shop.product('Chicken Drumsticks');
  await page.goto(`/categoriespage/${drumsticks.category}`);
  await expect(card(page, 'Lean Ground Beef')).toBeVisible();
  await page.getByRole('combobox', { name: 'Slaughter' }).selectOption('machine');
  await expect(main(page).getByRole('article')).toHaveText([/Chicken Drumsticks/]);
  await expectSound(page, 'a filtered aisle');
  await link(page, 'Choose').click();
  await button(page, 'Buy Now').click();
  await fillDelivery(page);
  await page.getByLabel('Hand-slaughtered only').check();
  await expect(main(page)).toContainText('Chicken Drumsticks in your cart is machine-slaughtered.');
  await button(page, 'Place Order').click();
  await expect(link(page, 'View your order')).toBeVisible();
  expect((await shop.asOwner('GET', '/orders/1/')).hand_slaughtered_only).toBe(true);
  await reachCheckout(page, 'Bananas');
  await expect(page.getByLabel('Hand-slaughtered only')).toBeChecked();
});

test('a small order is told the minimum and no price, and can be picked up instead @phone', async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 409/);
  await shop.asOwner('PATCH', '/api/settings/', { minimum_order: '30' });
  await reachCheckout(page, 'Bananas');
  await button(page, 'Place Order').click();
  await expect(page.getByRole('alert')).toContainText(
    'We deliver orders of $30.00 or more. Please add some more, or pick it up.',
  );
  await page.getByRole('radio', { name: 'I will pick it up' }).check();
  await button(page, 'Place Order').click();
  await link(page, 'View your order').click();
  await expect(main(page)).toContainText('Cash at Pickup');
  await expectSound(page, 'a pickup');
});

test('staff take a caller’s two cuts for pickup, and give a whole category a new group @desktop', async ({
  page,
  shop,
}) => {
  await openOffice(page, shop, '/options/new');
  await field(page, 'Name').fill('Thickness');
  await field(group(page, 'Choice 1'), 'Choice (the default)').fill('Thin');
  await page.getByLabel('Add a whole category').selectOption({ label: 'Halal Meat' });
  await expect(button(page, 'Take out Goat')).toBeVisible();
  await field(group(page, 'Choice 2'), 'Choice').fill('Thick');
  await press(page, 'Save');
  await expect(screen(page)).toContainText('One of: Thin, Thick');

  await openOffice(page, shop, '/orders/create');
  await field(page, 'Name').fill('Sample Caller');
  await field(page, 'Phone').fill('647-555-0143');
  await page.getByLabel('Delivery or pickup').selectOption('pickup');
  await pickProduct(page, 'Add a product', 'Goat (About 1 lb)');
  await button(page, /^Cut or note of Goat/).click();
  await press(page, 'Thick');
  await field(page, 'Note for this line').fill('For the grill');
  await pickProduct(page, 'Add a product', 'Goat (About 1 lb)');
  await press(page, 'Place order');
  await expect(screen(page)).toContainText('Order #1');
  const { fulfilment, items } = await shop.asOwner('GET', '/orders/1/');
  expect([
    fulfilment,
    ...items.map(({ choices, note }: any) => `${choices.at(-1).name} ${note}`),
  ]).toEqual(['pickup', 'Thick For the grill', 'Thin ']);
});

test('an account’s transfer is matched by its sum, its credit is used, and a split payment goes back as it came @desktop', async ({
  page,
  shop,
}) => {
  await registerCustomer(shop);
  await shop.asOwner('PATCH', '/api/users/2/', { has_account: true });
  const { access } = await shop.asGuest('POST', '/api/token/', {
    username: 'shopper',
    password: PASSWORD,
  });
  async function buy(pay_by = 'account') {
    const { id } = await orderThroughApi(shop, { Baguette: 2 }, access, { pay_by });
    await shop.asOwner('PATCH', `/orders/${id}/`, { status: 'completed' });
  }
  await buy();
  await buy();
  await openOffice(page, shop, '/owing');
  await page.getByRole('searchbox').fill('19.16');
  await expect(screen(page)).toContainText('$19.16 on account · 2 orders · Same amount');
  await press(page, 'Record');
  await field(dialog(page), 'Amount').fill('25');
  await press(dialog(page), 'Record payment');
  await expect(dialog(page)).toContainText('$5.84 more than they owe');
  await button(page, /anyway$/).click();
  await expect(panel(page, 'The shop owes')).toContainText('$5.84 of credit');
  await expect(page.getByRole('searchbox')).toHaveValue('');

  await buy();
  await moveTo(page, '/customers/2');
  await press(page, 'Take payment');
  await press(dialog(page), 'Cash');
  await expect(field(dialog(page), 'Amount')).toHaveValue('3.75');
  await press(dialog(page), 'Record payment');
  await expect(panel(page, 'Account')).toContainText(/Nothing is owed\.(?! They).*Balance\$0\.00/s);

  await buy('card');
  await shop.asOwner('POST', '/orders/4/payments/', { amount: '4.03', method: 'card' });
  await shop.asOwner('POST', '/orders/4/payments/', { amount: '5.55' });
  await shop.asOwner('PATCH', '/orders/4/', { status: 'cancelled' });
  await moveTo(page, '/orders/4');
  for (const [label, amount] of [
    ['Cash given back', '5.55'],
    ['Amount by card', '4.03'],
  ]) {
    await press(page, 'Refund');
    await expect(field(dialog(page), label)).toHaveValue(amount);
    await press(dialog(page), 'Record refund');
    await expect(dialog(page)).toHaveCount(0);
  }
  await expect(screen(page)).toContainText('Card on Delivery · Refunded');
});
