import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct, orderOf, setStatus } from '../support/records.ts';
import { mondayShop, newBeef, pack, refusalOf, ship } from '../support/shop-day.ts';

test('sales and tax come from the invoices, and a correction counts on its own day', async () => {
  const shop = await mondayShop({ province: 'ON' });
  const soap = await newProduct(shop, { price: '11.11', tax_codes: ['HST'] });
  const first = await ok(
    shop.guest.post('/place_order/', { ...orderOf(line(soap, 6)), name: '=1+1' }),
  );
  const second = await newOrder(shop, line(await newProduct(shop)));
  const unweighed = await newOrder(shop, line(await newBeef(shop)));
  await newOrder(shop, line(soap));
  for (const order of [first, second, unweighed]) await ship(shop, order);

  const sales = (query = {}) => ok(shop.owner.get('/reports/sales/', query));
  const thatMonday = await sales();
  expect(thatMonday).toEqual({
    from: '2027-01-01',
    to: '2027-01-11',
    invoice_count: 2,
    days: [{ date: '2027-01-11', invoice_count: 2, tax_amount: '8.67', total_amount: '88.33' }],
    subtotal: '71.66',
    discount: '0.00',
    shipping_fee: '8.00',
    taxes: [{ label: 'HST 13%', base: '66.66', amount: '8.67' }],
    total_amount: '88.33',
    rounding: '0.02',
    by_method: { cash: '0.00', card: '0.00', etransfer: '0.00' },
    uninvoiced: [unweighed.id],
  });

  await shop.setTime('2027-01-12T00:00:00-05:00');
  await ok(pack(shop, first, 0, { quantity: 5 }));
  await ok(setStatus(shop, second, 'cancelled'));
  expect(await sales({ to: '2027-01-11' })).toEqual(thatMonday);
  expect(await sales({ from: '2027-01-12' })).toMatchObject({
    taxes: [{ amount: '-1.45' }],
    total_amount: '-21.56',
  });
  expect(await sales({ from: '2020-01-01', to: '2020-12-31' })).toMatchObject({
    invoice_count: 0,
    total_amount: '0.00',
  });
  for (const path of ['/reports/sales/', '/reports/sales/export/'])
    expect(await refusalOf(shop.owner.get(path, { from: '2027-01-13' }))).toBe('from');

  const rows: string[][] = parse(await ok(shop.owner.get('/reports/sales/export/')), { bom: true });
  expect(rows.map((row) => row.join())).toEqual([
    'Date,Invoice,Revision,Order,Customer,Subtotal,Discount,Delivery fee,Taxable for HST 13%,Tax: HST 13%,Total,Cash rounding,Cash due,Currency',
    "2027-01-11,1,1,1,'=1+1,66.66,0.00,4.00,66.66,8.67,79.33,0.02,79.35,USD",
    '2027-01-11,2,1,2,Sample Shopper,5.00,0.00,4.00,0.00,0.00,9.00,0.00,9.00,USD',
    "2027-01-12,3,2,1,'=1+1,-11.11,0.00,0.00,-11.11,-1.45,-12.56,-0.04,-12.60,USD",
    '2027-01-12,4,2,2,Sample Shopper,-5.00,0.00,-4.00,0.00,0.00,-9.00,0.00,-9.00,USD',
    'Total,,,,,55.55,0.00,4.00,55.55,7.22,66.77,-0.02,66.75,',
  ]);
});
