import { afterAll, describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import {
  line,
  newOrder,
  newProduct,
  orderOf,
  readProduct,
  setStatus,
  statusCounts,
  stockOf,
  times,
} from '../support/records.ts';
import { openShop } from '../support/shop.ts';

const shop = await openShop();
afterAll(() => shop.close());

const place = (...lines: unknown[]) => shop.guest.post('/place_order/', orderOf(...lines));

/** The product's stock, then each variant's. */
async function stocks(product: any) {
  const { stock_quantity, attributes } = await readProduct(shop, product);
  return [stock_quantity, ...attributes.map(({ stock }: any) => stock)];
}

describe('ordering', () => {
  test.each([
    ['product', { stock_quantity: 5 }, [0]],
    ['variant', { variants: [{ stock: 5 }] }, [100, 0]],
  ])(
    '40 shoppers after the last 5 of a %s: 5 orders and 35 refusals',
    async (_kind, fields, left) => {
      const product = await newProduct(shop, fields);
      expect(statusCounts(await Promise.all(times(40, () => place(line(product)))))).toEqual({
        201: 5,
        409: 35,
      });
      expect(await stocks(product)).toEqual(left);
    },
  );

  test('the same variant on two lines of 2 is refused whole at stock 3', async () => {
    const [plenty, product] = [
      await newProduct(shop),
      await newProduct(shop, { name: 'Figs', variants: [{ stock: 3 }] }),
    ];
    expect(await place(line(plenty), line(product, 2), line(product, 2))).toMatchObject({
      status: 409,
      body: {
        code: 'short_stock',
        detail: 'Not enough in stock: Figs (1 lb), 3 left.',
        lines: [{ product: product.id, attribute: product.attributes[0].id, available: 3 }],
      },
    });
    expect([await stocks(plenty), await stocks(product)]).toEqual([[100], [100, 3]]);
  });

  test("variants without stock of their own share the product's", async () => {
    const product = await newProduct(shop, { stock_quantity: 3, variants: [{}, {}, { stock: 9 }] });
    const [small, large, counted] = product.attributes;
    expect((await place(line(product, 2, small), line(product, 2, large))).body.lines).toHaveLength(
      2,
    );
    await ok(place(line(product, 2, small), line(product, 1, large), line(product, 4, counted)));
    expect(await stocks(product)).toEqual([0, null, null, 5]);
  });

  test('a product whose stock is not tracked never runs out', async () => {
    const product = await newProduct(shop, {
      stock_quantity: 0,
      track_stock: false,
      variants: [{ stock: 0 }],
    });
    await ok(setStatus(shop, await newOrder(shop, line(product, 999)), 'cancelled'));
    expect(await stocks(product)).toEqual([0, 0]);
  });

  test('orders that name the same products in opposite order all go through', async () => {
    const products = await Promise.all(times(4, () => newProduct(shop)));
    const lines = products.map((product) => line(product));
    const answers = await Promise.all(
      times(20, (index) => place(...(index % 2 ? lines : lines.toReversed()))),
    );
    expect(statusCounts(answers)).toEqual({ 201: 20 });
    expect(await Promise.all(products.map((product) => stockOf(shop, product)))).toEqual([
      80, 80, 80, 80,
    ]);
  });
});

describe('cancelling', () => {
  test('twice, reopening and cancelling again leaves the stock as it was before the order', async () => {
    const product = await newProduct(shop, { stock_quantity: 10, variants: [{}, { stock: 4 }] });
    const order = await newOrder(shop, line(product, 3), line(product, 1, product.attributes[1]));
    const [taken, whole] = [
      [7, null, 3],
      [10, null, 4],
    ];
    const steps = [
      ['cancelled', whole],
      ['cancelled', whole],
      ['processing', taken],
      ['completed', taken],
      ['cancelled', whole],
    ] as const;
    for (const [status, expected] of steps) {
      await ok(setStatus(shop, order, status));
      expect(await stocks(product)).toEqual(expected);
    }
  });

  test('by ten people at once gives the stock back once, and reopening likewise takes it once', async () => {
    const product = await newProduct(shop);
    const order = await newOrder(shop, line(product, 3));
    await Promise.all(times(10, () => ok(setStatus(shop, order, 'cancelled'))));
    expect(await stockOf(shop, product)).toBe(100);
    await Promise.all(times(10, () => ok(setStatus(shop, order, 'pending'))));
    expect(await stockOf(shop, product)).toBe(97);
    expect((await ok(shop.owner.get(`/orders/${order.id}/`))).history).toHaveLength(3);
  });

  test('gives stock back to where it came from, and reopening takes it from where it is counted now', async () => {
    const product = await newProduct(shop, { stock_quantity: 10, variants: [{}] });
    const order = await newOrder(shop, line(product, 3));
    await ok(shop.owner.patch(`/product/attributes/${product.attributes[0].id}/`, { stock: 5 }));
    for (const [status, expected] of [
      ['cancelled', [10, 5]],
      ['pending', [10, 2]],
      ['cancelled', [10, 5]],
    ] as const) {
      await ok(setStatus(shop, order, status));
      expect(await stocks(product)).toEqual(expected);
    }
  });

  test('cannot be undone where the stock has been sold or its product deleted', async () => {
    const [sold, deleted, kept] = await Promise.all(
      ['Okra', 'Figs', 'Tea'].map((name) => newProduct(shop, { name, stock_quantity: 2 })),
    );
    const order = await newOrder(shop, line(sold, 2), line(deleted), line(kept));
    await ok(shop.owner.delete(`/product/products/${deleted.id}/`));
    await ok(setStatus(shop, order, 'cancelled'));
    await newOrder(shop, line(sold));

    const { status, body } = await shop.owner.patch(`/orders/${order.id}/`, {
      status: 'pending',
      tracking_number: 'VAN-1',
    });
    expect([status, body.code]).toEqual([409, 'short_stock']);
    expect(body.detail).toContain('Okra, 1 left');
    expect(body.detail).toContain('Figs, 0 left');
    expect(await ok(shop.owner.get(`/orders/${order.id}/`))).toMatchObject({
      status: 'cancelled',
      tracking_number: null,
    });
    expect(await stockOf(shop, kept)).toBe(2);
  });
});
