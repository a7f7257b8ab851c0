import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct, orderOf, setStatus, times } from '../support/records.ts';
import { shopForThisTest } from '../support/shop.ts';

const rowsOf = (bytes: Buffer): any[] => parse(bytes, { bom: true, columns: true });

test('orders export in shop time, with what shoppers typed kept as text', async () => {
  const shop = await shopForThisTest();
  await shop.setTime('2027-03-15T02:30:00Z');
  const product = await newProduct(shop, { name: 'لحم "غنم"', variants: [{}] });
  const typed = {
    name: '=HYPERLINK("http://example.com")',
    contact_number: '+1 416 555 0142',
    shipping_address: '1 Sample Street,\nToronto',
    note: 'Ring;@SUM(A1)',
  };
  await ok(shop.guest.post('/place_order/', { ...orderOf(line(product, 2)), ...typed }));
  await setStatus(shop, await newOrder(shop, line(product)), 'cancelled');

  const { body, headers } = await shop.owner.get('/orders/export/', {
    filter: { status: 'pending' },
  });
  expect(headers.get('content-type')).toMatch(/^text\/csv/);
  expect([...body.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(rowsOf(body)).toMatchObject([
    {
      Order: '1',
      Placed: '2027-03-14 22:30',
      Name: `'${typed.name}`,
      Phone: "'+1 416 555 0142",
      Address: typed.shipping_address,
      Note: "Ring;'@SUM(A1)",
      Items: '2 × لحم "غنم" (1 lb)',
      Total: '18.00',
    },
  ]);
});

test('all matching customers export, past any page size, with their spending', async () => {
  const shop = await shopForThisTest();
  const customer = await shop.newCustomer({ first_name: '-2+3' });
  await ok(customer.post('/orders/', orderOf(line(await newProduct(shop)))));
  const users = shop.db.read.selectFrom('users').selectAll().where('id', '=', customer.user.id);
  const model = await users.executeTakeFirstOrThrow();
  const copies = times(1200, (n) => ({
    ...model,
    id: n + 9,
    username_key: `${n}`,
    email_key: null,
  }));
  await shop.db.write.insertInto('users').values(copies).execute();

  const rows = rowsOf(
    await ok(shop.owner.get('/api/users/export/', { filter: { is_staff: false } })),
  );
  expect(rows).toHaveLength(1201);
  expect(rows[0]).toMatchObject({ 'First name': "'-2+3", Orders: '1', 'Total spent': '9.00' });
  expect(rows[1200]).toMatchObject({ Orders: '0', 'Total spent': '0.00', 'Last order': '' });
});
