// Every button of the storefront that writes. A new one is a new row.
import { PASSWORD } from '../support/fixtures.ts';
import { button, chooseWindow, fillDelivery, orderThroughApi } from '../support/steps.ts';
import { countOf, filled, tryButtons, type Trial } from './trials.ts';

const NEW_PASSWORD = 'another sample phrase';
const address = ({ n }: Trial) => `shopper${n}@example.com`;
const mails =
  (subject: RegExp, earlier = 0) =>
  async (t: Trial) =>
    countOf(
      await t.shop.asOwner('GET', '/mail/'),
      (mail) => mail.to === address(t) && subject.test(mail.subject),
    ) - earlier;
const logsIn = (t: Trial, password: string) =>
  t.shop.asGuest('POST', '/api/token/', { username: `shopper${t.n}`, password }).then(
    () => true,
    () => false,
  );
const register = (t: Trial) =>
  t.shop.asGuest('POST', '/api/user/register/', {
    username: `shopper${t.n}`,
    password: PASSWORD,
    email: address(t),
    first_name: 'Sample',
    last_name: 'Shopper',
  });

async function at({ page }: Trial, path: string, ...presses: string[]) {
  await page.goto(path);
  for (const name of presses) await button(page, name).click();
  return page;
}

async function checkout(t: Trial) {
  await at(t, '/productpage/1', 'Buy Now');
  await fillDelivery(t.page);
  await t.page.getByLabel('Note for the driver').fill(`Trial ${t.n}`);
  return button(t.page, 'Place Order');
}
const orders = async ({ shop, n }: Trial) =>
  countOf(await shop.asOwner('GET', '/orders/'), ({ note }) => note === `Trial ${n}`);

async function forgotten(t: Trial) {
  await register(t);
  return filled(await at(t, '/forgot-password'), { Email: address(t) }, 'Send the link');
}
async function guestOrders(t: Trial) {
  const { id } = await orderThroughApi(t.shop, { Bananas: 1 });
  await t.shop.asOwner('PATCH', `/orders/${id}/`, { customer_email: address(t) });
  return filled(await at(t, '/recent-orders'), { Email: address(t) }, 'Email me my orders');
}

// prettier-ignore
tryButtons('A guest', {
  async meanwhile({ shop }) {
    const { id } = await orderThroughApi(shop, { 'Kent Mangoes': 1 });
    return async () => (await shop.asOwner('GET', `/orders/${id}/`)).status === 'pending';
  },
  rows: [
    ['Place Order', 'POST /place_order/', checkout, orders],
    ['Send Message', 'POST /contact/', async (t) => filled(await at(t, '/contact'), { 'Your Name': 'Sample Shopper', 'Email Address': address(t), 'Your Message': 'Any okra?' }, 'Send Message'), async (t) => countOf(await t.shop.asOwner('GET', '/contact/'), ({ email }) => email === address(t))],
    ['Register', 'POST /api/user/register/', async (t) => filled(await at(t, '/register'), { 'First Name': 'Sample', 'Last Name': 'Shopper', Email: address(t), Username: `shopper${t.n}`, Password: PASSWORD }, 'Register'), mails(/^Verify/)],
    ['Send the link', 'POST /api/password-reset/', forgotten, mails(/^Reset/)],
    ['Email me my orders', 'POST /orders/links/', guestOrders, mails(/orders/)],
  ],
});

const lists = ({ shop, it }: Trial) => shop.asGuest('GET', '/lists/', undefined, it.token);
const newList = ({ shop, it }: Trial) =>
  shop.asGuest('POST', '/lists/', { name: 'Weekly' }, it.token);
const profile = ({ shop, it }: Trial) => shop.asOwner('GET', `/api/users/${it.id}/`);

// prettier-ignore
tryButtons('A customer', {
  async start(t) {
    const { id } = await register(t);
    const tokens = await t.shop.asGuest('POST', '/api/token/', { username: `shopper${t.n}`, password: PASSWORD });
    await t.page.goto('/robots.txt');
    await t.page.evaluate(({ access, refresh }) => Object.assign(localStorage, { access, refresh }), tokens);
    return { id, token: tokens.access };
  },
  async meanwhile(t) {
    await t.shop.asGuest('PATCH', '/api/auth/user/', { address: '9 Sample Lane' }, t.it.token);
    return () => profile(t).then((user) => user.address === '9 Sample Lane', (error) => /404/.test(error.message));
  },
  rows: [
    ['Place Order', 'POST /orders/', checkout, orders],
    ['Save the profile', 'PATCH /api/auth/user/', async (t) => filled(await at(t, '/profile', 'Edit'), { Phone: '416-555-0143' }, 'Save'), async (t) => (await profile(t)).phone_number === '416-555-0143'],
    ['Hand-slaughtered only', 'PATCH /api/auth/user/', async (t) => (await t.shop.asOwner('PATCH', '/api/settings/', { halal_enabled: true }), button(await at(t, '/profile'), 'Turn on')), async (t) => (await profile(t)).hand_slaughtered_only],
    ['Make the list', 'POST /lists/', async (t) => filled(await at(t, '/productpage/1', 'Add to a list'), { 'Name of a new list': 'Weekly' }, 'Make the list'), async (t) => (await lists(t)).length],
    ['Add to a list', 'PATCH /lists/{id}/', async (t) => (await newList(t), button(await at(t, '/productpage/1', 'Add to a list'), 'Add to Weekly')), async (t) => (await lists(t))[0].items[0]?.quantity ?? 0],
    ['Delete a list', 'DELETE /lists/{id}/', async (t) => (await newList(t), button(await at(t, '/lists'), 'Delete')), async (t) => (await lists(t)).length === 0],
    ['Send a new link', 'POST /api/auth/verification/', async (t) => button(await at(t, '/profile'), 'Send a new link'), mails(/^Verify/, 1)],
    ['Save password', 'POST /api/auth/password/', async (t) => filled(await at(t, '/profile', 'Change password'), { 'Current password': PASSWORD, 'New password': NEW_PASSWORD }, 'Save password'), (t) => logsIn(t, NEW_PASSWORD)],
    ['Delete my account', 'POST /api/auth/user/delete/', async (t) => filled(await at(t, '/profile', 'Delete account'), { 'Current password': PASSWORD }, 'Delete my account for good'), (t) => profile(t).then(() => false, () => true)],
  ],
});

const order = ({ shop, it }: Trial) => shop.asOwner('GET', `/orders/${it.id}/`);
const inHistory = (text: RegExp) => async (t: Trial) =>
  countOf((await order(t)).history, (entry) => text.test(entry.text));
const atOrder = (t: Trial, press: string) => at(t, `/orders/${t.it.id}#key=${t.it.key}`, press);

// prettier-ignore
tryButtons('A shopper’s order', {
  start: ({ shop }) => orderThroughApi(shop, { Bananas: 2 }),
  async meanwhile(t) {
    await t.shop.asOwner('PATCH', `/orders/${t.it.id}/`, { discount: '1.00' });
    return async () => (await order(t)).discount === '1.00';
  },
  rows: [
    ['Save changes', 'PUT /orders/{id}/items/', async (t) => filled(await atOrder(t, 'Change items'), { 'Quantity of Bananas': '3' }, 'Save changes'), inHistory(/Bananas/)],
    ['Move delivery', 'PUT /orders/{id}/window/', async (t) => (await chooseWindow(await atOrder(t, 'Change time'), 'Wednesday', '2 – 4 pm'), button(t.page, 'Move delivery')), inHistory(/^Moved/)],
    ['Yes, cancel it', 'POST /orders/{id}/cancel/', async (t) => button(await atOrder(t, 'Cancel order'), 'Yes, cancel it'), inHistory(/cancelled/i)],
  ],
});
