// Every button that writes, of those that the meat counter adds.
import { certificateOf, groupOf, SAMPLE_PDF } from '../../server/test/support/counter.ts';
import { PASSWORD } from '../support/fixtures.ts';
import { article, dialog, field, group, panel, press } from '../support/office.ts';
import { button, orderThroughApi, showCounter } from '../support/steps.ts';
import {
  after,
  at,
  atPacking,
  change,
  customer,
  inHistory,
  isGone,
  listed,
  make,
  named,
  order,
  pack,
  ready,
  ship,
} from './office-steps.ts';
import { filled, tryButtons, type Trial } from './trials.ts';

const handOver = after(pack, (t) => change(t, { status: 'completed' }));
/** Of this trial's order, since a screen first shows what it last had. */
const rowAt = async (t: Trial, path: string) =>
  (await at(t, path)).getByLabel(new RegExp(`^Order #${t.it.id}\\b`));
const atCutting = (t: Trial) => rowAt(t, `/cutting?date=${t.it.delivery_date}`);
const reminders = listed('/mail/', (mail, t) =>
  mail.subject.endsWith(`#${t.it.id} is not fully paid`),
);

// prettier-ignore
tryButtons('An order at the counter', {
  async start({ shop, n }) {
    // Out of the way, so that the day's screens show this trial's order alone.
    await (n > 1 ? shop.asOwner('PATCH', `/orders/${n - 1}/`, { status: 'cancelled' }) : showCounter(shop));
    return orderThroughApi(shop, { Goat: 1 }, undefined, { fulfilment: 'pickup', pay_by: 'etransfer' });
  },
  async meanwhile(t) {
    await change(t, { staff_notes: 'Rang twice' });
    return async () => (await order(t)).staff_notes === 'Rang twice';
  },
  rows: [
    ['the butcher’s weight', 'PATCH /orders/{id}/items/{item}/', async (t) => filled(await atCutting(t), { Weight: '1.2' }, 'Save'), inHistory(/weighed 1.2 lb/)],
    ['the butcher’s tick', 'PATCH /orders/{id}/items/{item}/', async (t) => (await atCutting(t)).getByRole('checkbox', { checked: false }), async (t) => (await order(t)).items[0].is_packed],
    ['a bag', 'PATCH /orders/{id}/bags/', async (t) => (await field(await atPacking(t), 'Quantity of dry bags').fill('1'), button(t.page, 'Fewer dry bags')), async (t) => (await order(t)).bags.dry === 0],
    ['Collected', 'POST /orders/{id}/delivered/', ready(after(ship, async (t) => press(await rowAt(t, '/counter'), 'Collected')), 'Collected', { 'Cash handed over': '20' }), inHistory(/^Paid/)],
    ['Record a transfer', 'POST /orders/{id}/payments/', ready(after(pack, async (t) => press(await rowAt(t, '/owing'), 'Record')), 'Record payment'), inHistory(/^Paid/)],
    ['Remind', 'POST /orders/{id}/reminder/', after(handOver, async (t) => filled(await rowAt(t, '/owing'), {}, 'Remind')), reminders],
  ],
});

const GROUPS = '/product/option-groups/';
const CERTIFICATES = '/product/certificates/';
const newGroup = make(GROUPS, (t) => groupOf({ name: named(t) }));
const atGroup = (...presses: string[]) =>
  after(newGroup, (t) => at(t, `/options/${t.it.id}`, ...presses));
const atCustomer = (t: Trial, ...presses: string[]) => at(t, `/customers/${t.it.id}`, ...presses);

async function describeCertificate(t: Trial) {
  const form = dialog(await at(t, '/certificates', 'Add a certificate'));
  await form.getByLabel('Halal certifier').fill(named(t));
  await form.getByLabel('Valid until').fill('2099-12-31');
  await form
    .getByLabel('Certificate file')
    .setInputFiles({ name: 'halal.pdf', mimeType: 'application/pdf', buffer: SAMPLE_PDF });
}
async function tickGoat(t: Trial) {
  const { id } = await t.shop.product('Goat');
  await article(await at(t, `/products?filter={"id":[${id}]}`), 'Goat')
    .getByRole('checkbox')
    .check();
  await press(t.page, 'Set halal facts');
  await dialog(t.page).getByRole('combobox', { name: 'Origin' }).fill(named(t));
}
/** With two orders on account, handed over. */
async function accountHolder(t: Trial) {
  const { id, username } = await customer(t);
  await t.shop.asOwner('PATCH', `/api/users/${id}/`, { has_account: true });
  const { access } = await t.shop.asGuest('POST', '/api/token/', { username, password: PASSWORD });
  for (const name of ['Baguette', 'Falafel']) {
    const placed = await orderThroughApi(t.shop, { [name]: 1 }, access, { pay_by: 'account' });
    await t.shop.asOwner('PATCH', `/orders/${placed.id}/`, { status: 'completed' });
  }
}

// prettier-ignore
tryButtons('The counter', {
  start: ({ shop }) => showCounter(shop),
  async meanwhile({ shop }) {
    await shop.asOwner('PATCH', '/api/settings/', { email: 'counter@example.com' });
    return async () => (await shop.asOwner('GET', '/api/settings/')).email === 'counter@example.com';
  },
  rows: [
    ['Add a group', 'POST /product/option-groups/', async (t) => (await field(group(await at(t, '/options/new'), 'Choice 1'), 'Choice (the default)').fill('Minced'), filled(t.page, { Name: named(t) }, 'Save')), listed(GROUPS, (row, t) => row.name === named(t))],
    ['a new choice', 'PATCH /product/option-groups/{id}/', after(atGroup('Add a choice'), async ({ page }) => (await field(group(page, 'Choice 3'), 'Choice').fill('Minced'), button(page, 'Save'))), async (t) => (await t.shop.asOwner('GET', GROUPS)).find(({ id }: any) => id === t.it.id).choices.length - 2],
    ['Delete a group', 'DELETE /product/option-groups/{id}/', ready(atGroup('Delete'), 'Delete'), isGone(GROUPS)],
    ['Upload a certificate', 'POST /product/certificates/', ready(describeCertificate, 'Upload'), listed(CERTIFICATES, (row, t) => row.certifier === named(t))],
    ['Delete a certificate', 'DELETE /product/certificates/{id}/', ready(after(make(CERTIFICATES, (t) => certificateOf({ certifier: named(t) })), async (t) => press(panel(await at(t, '/certificates'), named(t)), 'Delete')), 'Delete'), isGone(CERTIFICATES)],
    ['Set halal facts', 'PATCH /product/products/', ready(tickGoat, 'Save'), async (t) => (await t.shop.product('Goat')).halal.origin === named(t)],
    ['May buy on account', 'PATCH /api/users/{id}/', after(customer, async (t) => (await atCustomer(t)).getByRole('switch', { checked: false })), listed('/api/users/', (row, t) => row.id === t.it.id && row.has_account)],
    ['Mail the statement', 'POST /api/users/{id}/statement/', after(accountHolder, async (t) => button(await atCustomer(t), 'Mail the statement')), listed('/mail/', (mail, t) => mail.kind === 'statement' && mail.to === t.it.email)],
    ['Pay two invoices', 'POST /api/users/{id}/payments/', ready(after(accountHolder, (t) => atCustomer(t, 'Take payment')), 'Record payment'), async (t) => (await listed('/orders/', (row) => row.user?.id === t.it.id && row.payments.length === 1)(t)) / 2],
  ],
});
