import { afterAll, describe, expect, test } from 'vitest';
import { DAY } from '../../src/lib/clock.ts';
import { clientFor, ok } from '../support/client.ts';
import {
  line,
  newImage,
  newOrder,
  newProduct,
  orderOf,
  setStatus,
  stockOf,
  times,
} from '../support/records.ts';
import { openShop, shopForThisTest } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());
const { guest, owner } = shop;

describe('placing', () => {
  test('the server prices the order, whatever the client says of prices or the user', async () => {
    const rice = await newProduct(shop, {
      name: 'Rice',
      variants: [{ name: '10 lb', price: '18.99' }],
    });
    const mint = await newProduct(shop, { name: 'Mint', price: '0.10' });
    const body = {
      ...orderOf({ ...line(rice, 2), price: '0.01' }, { ...line(mint, 3), price: null }),
      user: owner.user.id,
      total_amount: { any: 'thing' },
      status: 'completed',
      note: ' Ring twice ',
    };
    const order = await ok(guest.post('/place_order/', body));
    expect(order).toMatchObject({
      order_id: order.id,
      key: expect.stringMatching(/^[0-9a-f]{32}$/),
      status: 'pending',
      user: null,
      customer_name: 'Sample Shopper',
      note: 'Ring twice',
      items: [
        { name: 'Rice', variant_name: '10 lb', quantity: 2, price: '18.99', line_total: '37.98' },
        {
          name: 'Mint',
          variant_name: null,
          attribute: null,
          quantity: 3,
          price: '0.10',
          line_total: '0.30',
        },
      ],
      subtotal: '38.28',
      shipping_fee: '4.00',
      total_amount: '42.28',
      is_estimate: false,
      payment_method: 'Cash on Delivery',
      payment_status: 'Pending',
    });
  });

  test.each([
    ['74.00', '4.00', '78.00'],
    ['74.01', '0.00', '74.01'],
  ])('a subtotal of %s pays a fee of %s', async (price, shipping_fee, total_amount) => {
    expect(await newOrder(shop, line(await newProduct(shop, { price })))).toMatchObject({
      shipping_fee,
      total_amount,
    });
  });

  test('a product without a price makes the order an estimate', async () => {
    const order = await newOrder(
      shop,
      line(await newProduct(shop, { price: null })),
      line(await newProduct(shop)),
    );
    expect(order).toMatchObject({
      is_estimate: true,
      subtotal: '5.00',
      items: [{ price: null, line_total: null }, {}],
    });
  });

  test.each(['/orders/', '/place_order/'])(
    'at %s, a token makes it the order of that account',
    async (path) => {
      const customer = await shop.newCustomer();
      const order = await ok(
        customer.post(path, { ...orderOf(line(await newProduct(shop))), user: null }),
      );
      expect(order.user).toEqual({
        id: customer.user.id,
        name: 'Sample Shopper',
        email: customer.user.email,
      });
      expect(await ok(customer.get('/orders/'))).toEqual([order]);
    },
  );

  test('every bad line is named, along with the other bad fields', async () => {
    const [rice, mint] = [
      await newProduct(shop, { name: 'Rice', variants: [{}] }),
      await newProduct(shop, { name: 'Mint' }),
    ];
    const hidden = await newProduct(shop, { is_active: false });
    const body = orderOf(
      line(rice),
      { product: rice.id, quantity: 1 },
      line(mint, 1, rice.attributes[0]),
      line(hidden),
      { product: 999_999, quantity: 1 },
    );
    const order_items = [
      'Line 2: Choose an option of Rice.',
      `Line 3: Mint has no option ${rice.attributes[0].id}.`,
      `Line 4: Product ${hidden.id} is not sold.`,
      'Line 5: Product 999999 is not sold.',
    ];
    expect((await guest.post('/place_order/', body)).body).toEqual({ order_items });
    expect(
      (
        await guest.post('/place_order/', {
          ...body,
          name: ' ',
          email: 'a@example.com\r\nBcc: b@example.com',
        })
      ).body,
    ).toEqual({
      order_items,
      name: ['This field may not be blank.'],
      email: ['Enter a valid email address.'],
    });
    expect(await stockOf(shop, rice)).toBe(100);
  });

  test('a line of the wrong form hides no other bad line, and an invisible name is blank', async () => {
    const lines = [{ product: 999_999, quantity: 1 }, line(await newProduct(shop), 0)];
    expect(
      (await guest.post('/place_order/', { ...orderOf(...lines), name: '\u200b ', note: null }))
        .body,
    ).toEqual({
      name: ['This field may not be blank.'],
      order_items: [
        'Line 1: Product 999999 is not sold.',
        'Line 2, quantity: This must be at least 1.',
      ],
    });
  });

  test('an order has 1 to 200 lines of 1 to 999 each', async () => {
    const product = await newProduct(shop, { price: '999999.99', track_stock: false });
    const errorsOf = async (...lines: unknown[]) =>
      (await guest.post('/place_order/', orderOf(...lines))).body.order_items;
    expect(await errorsOf()).toEqual(['Give at least 1 item.']);
    expect(await errorsOf(...times(201, () => line(product)))).toEqual(['Give at most 200 items.']);
    expect(await errorsOf(line(product, 0), line(product, 1000), line(product, 1.5), null)).toEqual(
      [
        'Line 1, quantity: This must be at least 1.',
        'Line 2, quantity: This must be at most 999.',
        'Line 3, quantity: This must be a whole number.',
        'Line 4: This must be an object.',
      ],
    );
    expect((await newOrder(shop, ...times(200, () => line(product, 999)))).total_amount).toBe(
      '199799998002.00',
    );
  });

  test('the delivery date follows the cutoff and the days in the settings', async () => {
    const own = await shopForThisTest();
    const product = await newProduct(own);
    const dateAt = async (moment: string) => {
      await own.setTime(moment);
      const { delivery_date } = await newOrder(own, line(product));
      expect((await ok(own.guest.get('/delivery/next/'))).date).toBe(delivery_date);
      return delivery_date;
    };
    expect(await dateAt('2027-01-11T13:59:59-05:00')).toBe('2027-01-11');
    expect(await dateAt('2027-01-11T14:00:00-05:00')).toBe('2027-01-13');
    await ok(
      own.owner.patch('/api/settings/', {
        same_day_cutoff: '16:00',
        delivery_days: ['monday', 'tuesday'],
      }),
    );
    expect(await dateAt('2027-01-11T14:59:00-05:00')).toBe('2027-01-11');
    expect(await dateAt('2027-01-11T15:00:00-05:00')).toBe('2027-01-12');
    expect(await dateAt('2027-01-12T23:00:00-05:00')).toBe('2027-01-18');
  });
});

describe('a past order', () => {
  test('reads as before once its product is changed and deleted, and then its buyer', async () => {
    const product = await newProduct(shop, { variants: [{}] });
    await newImage(shop, product);
    const buyer = await shop.newCustomer();
    const { id } = await ok(buyer.post('/orders/', orderOf(line(product, 2))));
    const before = await ok(owner.get(`/orders/${id}/`));

    await ok(
      owner.patch(`/product/attributes/${product.attributes[0].id}/`, {
        name: 'Other',
        price: '99.00',
      }),
    );
    await ok(buyer.patch('/api/auth/user/', { first_name: 'Other' }));
    await ok(owner.delete(`/product/products/${product.id}/`));
    await ok(owner.delete(`/api/users/${buyer.user.id}/`));

    expect(await ok(owner.get(`/orders/${id}/`))).toEqual(before);
    expect((await guest.get(new URL(before.items[0].image).pathname)).status).toBe(200);
    // The next account must not inherit the id, and with it the order.
    expect(await ok((await shop.newCustomer()).get('/orders/'))).toEqual([]);
  });

  test('keeps who changed its status and when, and shows names and notes to staff alone', async () => {
    const own = await shopForThisTest();
    await own.setTime('2027-01-11T15:00:00Z');
    const order = await newOrder(own, line(await newProduct(own)));
    await own.setTime('2027-01-11T16:00:00Z');
    const member = await own.newStaff();
    const change = { status: 'shipped', tracking_number: 'VAN-2', staff_notes: 'Pays late' };
    await ok(member.patch(`/orders/${order.id}/`, change));
    const changed = await ok(
      member.patch(`/orders/${order.id}/`, { status: 'shipped', total_amount: '0.00' }),
    );
    expect(changed).toMatchObject({ ...change, total_amount: order.total_amount });
    const later = { at: '2027-01-11T16:00:00.000Z', by: member.user.username };
    expect(changed.history).toMatchObject([
      { at: '2027-01-11T15:00:00.000Z', status: 'pending', previous_status: null, by: null },
      { ...later, kind: 'details', text: 'Tracking number VAN-2' },
      { ...later, kind: 'notes', text: 'Staff notes: Pays late' },
      { ...later, kind: 'status', status: 'shipped', previous_status: 'pending' },
      { ...later, kind: 'invoice', text: 'Invoice 1 for $9.00' },
    ]);
    const seen = await ok(own.guest.get(`/orders/${order.id}/`, { key: order.key }));
    expect(seen).toMatchObject({ status: 'shipped', tracking_number: 'VAN-2' });
    expect(JSON.stringify(seen)).not.toMatch(new RegExp(`Pays late|${member.user.username}`));
    expect((await setStatus(own, order, 'lost')).body).toHaveProperty('status');
  });
});

describe('the key', () => {
  test('opens its own order, also beside a stale token, and lets nobody change it', async () => {
    const product = await newProduct(shop);
    const [order, other] = [
      await newOrder(shop, line(product)),
      await newOrder(shop, line(product)),
    ];
    const path = `/orders/${order.id}/`;
    for (const caller of [guest, clientFor(shop.apiUrl, 'stale'), await shop.newCustomer()]) {
      expect(await ok(caller.get(path, { key: order.key }))).toEqual(order);
    }
    const missing = await guest.get('/orders/999999/', { key: order.key });
    for (const key of [other.key, '', 'é'.repeat(32)]) {
      expect(await guest.get(path, { key })).toMatchObject({ status: 404, body: missing.body });
    }
    expect((await guest.patch(`${path}?key=${order.key}`, { status: 'cancelled' })).status).toBe(
      401,
    );
  });

  test('lasts until 90 days after the order closes', async () => {
    const own = await shopForThisTest();
    const order = await newOrder(own, line(await newProduct(own)));
    const statusAfter = async (days: number) => {
      await own.advance(days * DAY);
      return (await own.guest.get(`/orders/${order.id}/`, { key: order.key })).status;
    };
    expect(await statusAfter(100)).toBe(200);
    await ok(setStatus(own, order, 'completed'));
    expect([await statusAfter(89), await statusAfter(2)]).toEqual([200, 404]);
  });
});

test("the list is newest first: all orders for staff, and one's own for a customer", async () => {
  const own = await shopForThisTest();
  const product = await newProduct(own);
  const customer = await own.newCustomer();
  const guests = await newOrder(own, line(product));
  const customers = await ok(
    customer.post('/orders/', { ...orderOf(line(product)), contact_number: '(905) 555-0177' }),
  );
  const owners = await ok(own.owner.post('/orders/', orderOf(line(product))));
  await ok(setStatus(own, guests, 'completed'));
  const ids = async (client: any, filter = {}) =>
    (await ok(client.get('/orders/', { filter }))).map(({ id }: any) => id);

  expect(await ids(own.owner)).toEqual([owners.id, customers.id, guests.id]);
  expect(await ids(own.owner, { mine: true })).toEqual([owners.id]);
  expect(await ids(own.owner, { status: 'completed' })).toEqual([guests.id]);
  expect(await ids(own.owner, { q: '9055550177' })).toEqual([customers.id]);
  expect(await ids(own.owner, { q: `#${owners.id}` })).toEqual([owners.id]);
  expect(await ids(customer, { mine: false })).toEqual([customers.id]);
  for (const filter of [{ user: own.owner.user.id }, { id: [guests.id] }, { q: `#${guests.id}` }]) {
    expect(await ids(customer, filter)).toEqual([]);
  }
});
