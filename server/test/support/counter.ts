// Sample records of the butcher's counter, made through the API.
import { form, ok, type Client } from './client.ts';
import { line, newProduct, orderOf, readProduct, setStatus } from './records.ts';
import type { Shop } from './shop.ts';

export const EVERY_WAY = {
  payment_methods: ['cash', 'card', 'etransfer'],
  etransfer_email: 'pay@example.com',
};
export const SAMPLE_PDF = Buffer.from('%PDF-1.4\n% A sample certificate \xff\x00\n%%EOF', 'latin1');

export const groupOf = (fields = {}) => ({
  name: 'Cut',
  kind: 'one',
  choices: [{ name: 'Curry cut' }, { name: 'Boneless', fee: '1.50' }],
  ...fields,
});

export const newGroup = (shop: Shop, fields = {}) =>
  ok(shop.owner.post('/product/option-groups/', groupOf(fields)));

/** About 1 lb a piece at 10.99 a pound. `cut` makes a line of it from the names of choices. */
export async function newGoat(shop: Shop, fields = {}) {
  const variants = [{ price: '10.99', price_unit: 'lb', nominal_weight: '1' }];
  const { id } = await newProduct(shop, { name: 'Goat', variants, ...fields });
  const products = [id];
  const groups = [
    await newGroup(shop, { products }),
    await newGroup(shop, {
      products,
      name: 'Extras',
      kind: 'any',
      choices: [{ name: 'No fat' }, { name: 'Two bags', bags: 2 }],
    }),
  ];
  const goat = await readProduct(shop, { id });
  const idOf = (name: string) =>
    groups.flatMap(({ choices }) => choices).find((each) => each.name === name).id;
  const cut = (quantity: number, ...names: string[]) => ({
    ...line(goat, quantity),
    choices: names.map(idOf),
  });
  return { goat, groups, cut };
}

export const certificateOf = (fields = {}) =>
  form({ certifier: 'Sample Certifier', expires_on: '2099-12-31', file: SAMPLE_PDF, ...fields });

export const newCertificate = (shop: Shop, fields = {}) =>
  ok(shop.owner.post('/product/certificates/', certificateOf(fields)));

export const pickupOf = (...lines: unknown[]) => ({
  ...orderOf(...lines),
  shipping_address: undefined,
  fulfilment: 'pickup',
});

export async function newAccountHolder(shop: Shop) {
  const customer = await shop.newCustomer();
  await ok(shop.owner.patch(`/api/users/${customer.user.id}/`, { has_account: true }));
  return customer;
}

/** Handed over, and not yet paid. */
export async function boughtOnAccount(shop: Shop, customer: Client, ...lines: unknown[]) {
  const order = await ok(customer.post('/orders/', { ...orderOf(...lines), pay_by: 'account' }));
  return ok(setStatus(shop, order, 'completed'));
}
