import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { line, newOrder, newProduct, setStatus, times } from '../support/records.ts';
import { shopForThisTest, type Shop } from '../support/shop.ts';

/** The product as a guest gets it by itself, on a page and from a search. */
async function guestViews({ guest }: Shop, { id }: { id: number }) {
  const lists = [{ sort: ['name', 'ASC'] }, { filter: { q: 'dates' } }];
  const one = await guest.get(`/product/products/${id}/`);
  const listed = await Promise.all(
    lists.map((query) => ok(guest.get('/product/products/', query))),
  );
  return [one.status === 200 ? one.body : undefined, ...listed.map((rows) => rows[0])];
}

const thrice = (part: object | undefined) => times(3, () => part && expect.objectContaining(part));

test('no answer is stale in the process that made the change, and none of staff’s reaches a guest', async () => {
  const shop = await shopForThisTest();
  const product = await newProduct(shop);
  const path = `/product/products/${product.id}/`;
  async function expectSeen(part: object | undefined) {
    await ok(shop.owner.get('/product/products/', { sort: ['name', 'ASC'] }));
    expect(await guestViews(shop, product)).toEqual(thrice(part));
    expect((await ok(shop.owner.get(path))).price).not.toBeNull();
  }

  await expectSeen({ price: null, stock_quantity: 100 });
  const order = await newOrder(shop, line(product, 3));
  await expectSeen({ stock_quantity: 97 });
  await ok(setStatus(shop, order, 'cancelled'));
  await expectSeen({ stock_quantity: 100 });
  await ok(shop.owner.patch('/api/settings/', { price_visibility: 'full' }));
  await expectSeen({ price: '5.00' });
  await ok(shop.owner.patch(path, { price: '6.00' }));
  await expectSeen({ price: '6.00' });
  await ok(shop.owner.patch('/api/settings/', { price_visibility: 'hidden' }));
  await expectSeen({ price: null });
  const { id, items } = await newOrder(shop, line(product));
  await expectSeen({ stock_quantity: 99 });
  await ok(shop.owner.patch(`/orders/${id}/items/${items[0].id}/`, { is_sold_out: true }));
  await expectSeen({ stock_quantity: 0 });
  await ok(shop.owner.patch(path, { is_active: false }));
  await expectSeen(undefined);
});

test('reads that race orders leave nothing stale behind', async () => {
  const shop = await shopForThisTest();
  const product = await newProduct(shop);
  for (let left = 96; left > 60; left -= 4) {
    await Promise.all(
      times(4, () => [guestViews(shop, product), newOrder(shop, line(product))]).flat(),
    );
    expect(await guestViews(shop, product)).toEqual(thrice({ stock_quantity: left }));
  }
});

test('a second server on the same data follows prices, orders and removed lines', async () => {
  const first = await shopForThisTest();
  const [product, other] = [await newProduct(first), await newProduct(first, { name: 'Figs' })];
  const second = await shopForThisTest(first.env);
  const expectSeen = (part: object) =>
    expect.poll(() => guestViews(second, product)).toEqual(thrice(part));

  await expectSeen({ stock_quantity: 100 });
  const order = await newOrder(first, line(product, 3), line(other));
  await expectSeen({ stock_quantity: 97 });
  await ok(first.owner.put(`/orders/${order.id}/items/`, { order_items: [line(other)] }));
  await expectSeen({ stock_quantity: 100 });
  await ok(first.owner.patch('/api/settings/', { price_visibility: 'full' }));
  await expectSeen({ price: '5.00' });
  await ok(first.owner.patch(`/product/products/${product.id}/`, { price: '6.00' }));
  await expectSeen({ price: '6.00' });
});
