import { expect, PASSWORD, test } from './support/fixtures.ts';
import { openOffice, press } from './support/office.ts';
import { submitLogin } from './support/steps.ts';

/** Short enough for any field, and marked, so that each can be looked for. */
const tag = (name: string) => `"><q>${name}</q>`;
const tagged = (...names: string[]) => Object.fromEntries(names.map((name) => [name, tag(name)]));

test('markup in any text field is shown as text in both apps @desktop', async ({
  page,
  context,
  shop,
}) => {
  test.slow();
  // The map's stand-in.
  await context.route('https://www.google.com/**', (route) =>
    route.fulfill({ contentType: 'text/html', body: '' }),
  );
  const { asOwner, asGuest } = shop;
  const account = {
    ...tagged('username', 'first_name', 'last_name'),
    email: 'shopper@example.com',
    password: PASSWORD,
  };
  await asGuest('POST', '/api/user/register/', account);
  const { access } = await asGuest('POST', '/api/token/', account);
  await asGuest('PATCH', '/api/auth/user/', tagged('phone_number', 'address'), access);
  await asOwner('PUT', '/product/categories/1/', { name: tag('aisle'), ...tagged('title') });
  const product = await asOwner('PATCH', '/product/products/1/', {
    name: tag('product'),
    ...tagged('description'),
  });
  await asOwner('PATCH', `/product/images/${product.images[0].id}/`, tagged('alt_text'));
  const variant = await asOwner('POST', '/product/attributes/', {
    product: 1,
    name: tag('variant'),
    price: '900',
  });
  const order = {
    ...tagged('name', 'contact_number', 'shipping_address', 'note'),
    email: account.email,
    order_items: [{ product: 1, attribute: variant.id, quantity: 1 }],
  };
  await asGuest('POST', '/orders/', order, access);
  await asOwner('PATCH', '/orders/1/', {
    status: 'shipped',
    ...tagged('tracking_number', 'staff_notes'),
  });
  await asGuest('POST', '/contact/', {
    ...tagged('name', 'phone', 'message'),
    email: account.email,
  });
  await asOwner('POST', '/blocked/', { contact: '905-555-0199', ...tagged('reason') });
  await asOwner('PATCH', '/api/settings/', {
    ...tagged('phone', 'address', 'halal_certifier', 'pause_message'),
    ordering_paused: true,
    social_links: [{ name: tag('link'), url: `https://example.com/${tag('url')}` }],
    about_figures: [tagged('value', 'label')],
    product_highlights: [tag('highlight')],
  });

  async function expectAsText(...names: string[]) {
    for (const name of names) await expect(page.locator('body')).toContainText(tag(name));
    await expect(page.locator('q')).toHaveCount(0);
  }
  await page.goto('/login');
  await submitLogin(page, account.email);
  await page.waitForURL('/');
  await expectAsText('aisle', 'pause_message', 'link', 'phone');
  const inShop = {
    '/categoriespage/1': ['title', 'product', 'description'],
    '/productpage/1': ['product', 'variant', 'highlight'],
    '/about': ['value', 'label', 'halal_certifier'],
    '/contact': ['address'],
    '/profile': ['username', 'first_name', 'last_name', 'phone_number', 'address'],
    '/orders/1': [
      'product',
      'variant',
      'name',
      'contact_number',
      'shipping_address',
      'note',
      'tracking_number',
    ],
  };
  for (const [path, names] of Object.entries(inShop)) {
    await page.goto(path);
    await expectAsText(...names);
  }

  await openOffice(page, shop, '/');
  await expectAsText('product');
  const inOffice = {
    '/orders/1': [
      'name',
      'contact_number',
      'shipping_address',
      'note',
      'variant',
      'username',
      'staff_notes',
    ],
    '/products?filter={"id":[1]}': ['product', 'aisle', 'description'],
    '/categories': ['aisle'],
    '/customers/2': ['username', 'first_name', 'phone_number', 'address'],
    '/messages': ['name', 'phone', 'message'],
    '/blocked': ['reason'],
    '/mail': ['name'],
  };
  for (const [path, names] of Object.entries(inOffice)) {
    await page.goto(shop.adminUrl + path);
    await expectAsText(...names);
  }
  await press(page.getByRole('article', { name: 'New order #1' }), 'Preview');
  await expect(page.frameLocator('iframe').locator('body')).toContainText(tag('note'));
  await expect(page.frameLocator('iframe').locator('q')).toHaveCount(0);
});
