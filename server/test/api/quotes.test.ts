import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct, stockOf } from '../support/records.ts';
import { shopForThisTest } from '../support/shop.ts';

test.each(['checkout', 'full'])(
  'with prices shown at %s, a quote has the amounts of the order and places nothing',
  async (price_visibility) => {
    const shop = await shopForThisTest();
    await ok(shop.owner.patch('/api/settings/', { price_visibility }));
    const rice = await newProduct(shop, { variants: [{ price: '18.99' }] });
    const order_items = [line(rice, 2), line(await newProduct(shop, { price: null }))];

    const quote = await ok(shop.guest.post('/orders/quote/', { order_items }));
    expect(quote).toMatchObject({
      subtotal: '37.98',
      shipping_fee: '4.00',
      total_amount: '41.98',
      is_estimate: true,
    });
    expect([await stockOf(shop, rice), await ok(shop.owner.get('/orders/'))]).toEqual([100, []]);
    expect(await newOrder(shop, ...order_items)).toMatchObject(quote);

    const hidden = await newProduct(shop, { is_active: false });
    expect((await shop.guest.post('/orders/quote/', { order_items: [line(hidden)] })).body).toEqual(
      { order_items: [`Line 1: Product ${hidden.id} is not sold.`] },
    );
  },
);
