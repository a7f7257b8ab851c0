import { expect, test } from 'vitest';
import { form, ok } from '../support/client.ts';
import { line, newOrder, newProduct, orderOf } from '../support/records.ts';
import { amend, asGuest, configure, mondayShop, refusalOf } from '../support/shop-day.ts';

const RATES = {
  AB: 'GST 5',
  BC: 'GST 5, PST 7',
  MB: 'GST 5, RST 7',
  NB: 'HST 15',
  NL: 'HST 15',
  NS: 'HST 14',
  NT: 'GST 5',
  NU: 'GST 5',
  ON: 'HST 13',
  PE: 'HST 15',
  QC: 'GST 5, QST 9.975',
  SK: 'GST 5, PST 6',
  YT: 'GST 5',
};
const ratesIn = ({ taxes }: any) =>
  taxes.map(({ name, rate }: any) => `${name} ${rate}`).join(', ');

test('there is no tax until a province fills in its rates, which stay editable', async () => {
  const shop = await mondayShop();
  expect((await ok(shop.guest.get('/api/settings/'))).taxes).toEqual([]);
  const { provinces } = await ok(shop.guest.get('/api/settings/provinces/'));
  expect(Object.fromEntries(provinces.map((each: any) => [each.code, ratesIn(each)]))).toEqual(
    RATES,
  );
  for (const [province, rates] of Object.entries(RATES))
    expect(ratesIn(await configure(shop, { province }))).toBe(rates);

  const tax = { code: 'GST', name: 'GST', rate: '5.50' };
  await configure(shop, { taxes: [tax] });
  expect(ratesIn(await configure(shop, { province: 'YT' }))).toBe('GST 5.5');
  for (const taxes of [[tax, tax], [{ ...tax, rate: '100' }]])
    expect(await refusalOf(shop.owner.patch('/api/settings/', { taxes }))).toBe('taxes');
});

test('55.55 and 11.11 at 13 % come to 8.67, in the quote as in the order', async () => {
  const shop = await mondayShop({ province: 'ON' });
  const taxed = async (price: string) =>
    line(await newProduct(shop, { price, tax_codes: ['HST'] }));
  const lines = [await taxed('55.55'), await taxed('11.11'), line(await newProduct(shop))];
  const amounts = {
    taxes: [{ code: 'HST', rate: '13', base: '66.66', amount: '8.67' }],
    tax_amount: '8.67',
    total_amount: '84.33',
    cash_due: '84.35',
  };
  expect(await ok(shop.owner.post('/orders/quote/', orderOf(...lines)))).toMatchObject(amounts);
  expect(await newOrder(shop, ...lines)).toMatchObject(amounts);
});

test("a variant's taxes replace its product's, and a discount lowers each tax's base in proportion", async () => {
  const shop = await mondayShop({ province: 'QC' });
  const product = await newProduct(shop, {
    tax_codes: ['GST', 'QST'],
    variants: [
      { price: '40.00' },
      { price: '20.00', tax_codes: ['GST'] },
      { price: '40.00', tax_codes: [] },
    ],
  });
  const order = await newOrder(
    shop,
    ...product.attributes.map((each: any) => line(product, 1, each)),
  );
  expect(order.taxes).toMatchObject([
    { base: '60.00', amount: '3.00' },
    { base: '40.00', amount: '3.99' },
  ]);
  expect(await ok(amend(shop, order, { discount: '50.00' }))).toMatchObject({
    taxes: [
      { base: '30.00', amount: '1.50' },
      { base: '20.00', amount: '2.00' },
    ],
    total_amount: '53.50',
  });
});

test('a product names only taxes that the shop has, in JSON or in a form', async () => {
  const shop = await mondayShop({ province: 'BC' });
  const product = await newProduct(shop, { variants: [{}] });
  const [path, variant] = [
    `/product/products/${product.id}/`,
    `/product/attributes/${product.attributes[0].id}/`,
  ];
  for (const each of [path, variant])
    expect((await shop.owner.patch(each, { tax_codes: ['HST'] })).body).toEqual({
      tax_codes: ['The shop has no tax HST. It has GST, PST.'],
    });
  const repeated = form({ tax_codes: 'GST' });
  repeated.append('tax_codes', 'PST');
  expect((await ok(shop.owner.patch(path, repeated))).tax_codes).toEqual(['GST', 'PST']);
  await configure(shop, { province: 'AB' });
  await ok(shop.owner.patch(path, { tax_codes: ['GST', 'PST'] }));
  expect((await ok(shop.owner.patch(path, form({ tax_codes: '' })))).tax_codes).toEqual([]);

  const inBulk = (tax_codes: string[]) =>
    shop.owner.patch('/product/products/', { filter: {}, tax_codes });
  expect((await inBulk(['PST'])).status).toBe(400);
  await ok(inBulk(['GST']));
  expect((await ok(shop.owner.get(path))).tax_codes).toEqual(['GST']);
});

test('an order keeps the rates and the fee rule that it was placed under', async () => {
  const shop = await mondayShop({ province: 'ON', is_fee_taxed: true });
  const soap = await newProduct(shop, { price: '10.00', tax_codes: ['HST'] });
  const order = await newOrder(shop, line(soap));
  expect(order).toMatchObject({ tax_amount: '1.82', total_amount: '15.82' });
  await configure(shop, {
    province: 'NB',
    is_fee_taxed: false,
    delivery_fee: '9.00',
    free_delivery_over: '15.00',
  });
  expect(await ok(asGuest(shop, order).setLines([line(soap, 2)]))).toMatchObject({
    shipping_fee: '4.00',
    tax_amount: '3.12',
  });
  expect(await newOrder(shop, line(soap))).toMatchObject({
    shipping_fee: '9.00',
    tax_amount: '1.50',
  });
});
