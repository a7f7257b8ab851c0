import { expect, test } from './support/fixtures.ts';
import {
  button,
  cartLine,
  heading,
  link,
  logInAsCustomer,
  main,
  orderThroughApi,
} from './support/steps.ts';

test("the history is newest first; 'Track Package' opens the order and 'Buy again' refills the cart", async ({
  page,
  shop,
}) => {
  const token = await logInAsCustomer(page, shop);
  await orderThroughApi(shop, { Bananas: 2, Garlic: 1, Baguette: 1 }, token);
  await orderThroughApi(shop, { Falafel: 1 }, token);
  await orderThroughApi(shop, { Carrots: 1 });
  await shop.asOwner('PATCH', '/orders/1/', { status: 'completed' });
  await shop.asOwner('PATCH', '/orders/2/', { status: 'shipped', tracking_number: 'VAN-2' });
  await shop.asOwner('DELETE', `/product/products/${(await shop.product('Garlic')).id}/`);

  await page.goto('/orders');
  await expect(page.getByRole('article')).toHaveText([
    /Order #2.*Shipped.*\$7\.99/,
    /Order #1.*Completed.*\$12\.56/,
  ]);
  await link(page, 'Track Package').click();
  await expect(page.getByRole('list', { name: 'Progress' }).locator('[aria-current]')).toHaveText(
    'On its way',
  );
  await expect(main(page)).toContainText('Tracking numberVAN-2');
  await page.goBack();

  const first = page.getByRole('article', { name: 'Order #1' });
  await first.getByRole('button', { name: 'Show details' }).click();
  await expect(first).toContainText('Garlic3 heads · 1 × $1.99');
  await button(page, 'Buy again').click();
  await expect(main(page)).toContainText('No longer sold, so not added again: Garlic (3 heads).');
  await expect(cartLine(page, 'Bananas').getByRole('textbox')).toHaveValue('2');
  await expect(cartLine(page, 'Baguette')).toBeVisible();
});

test("a guest's link shows an estimate, follows the order, and is needed to see it @phone", async ({
  page,
  shop,
  allowInConsole,
}) => {
  allowInConsole(/status of 401/);
  await page.clock.install();
  await shop.asOwner('PATCH', `/product/products/${(await shop.product('Baguette')).id}/`, {
    price: null,
  });
  const { key } = await orderThroughApi(shop, { Baguette: 1, Bananas: 1 });
  await page.goto('/orders/1');
  await expect(heading(page, 'Order not found')).toBeVisible();
  await page.goto(`/orders/1#key=${key}`);
  await expect(main(page)).toContainText(
    /Delivery on \w+day.*To be priced.*Estimated total\$5\.89/,
  );
  await shop.asOwner('PATCH', '/orders/1/', { status: 'cancelled' });
  await page.clock.fastForward('00:31');
  await expect(heading(page, 'This order was cancelled')).toBeVisible();
});
