// Sample records, made through the API.
import sharp from 'sharp';
import { form, ok } from './client.ts';
import type { Shop } from './shop.ts';

export const newCategory = (shop: Shop, name = 'Pantry') =>
  ok(shop.owner.post('/product/categories/', { name }));

export async function newProduct(
  shop: Shop,
  { variants = [], ...fields }: Record<string, any> = {},
) {
  const category = fields.category ?? (await newCategory(shop)).id;
  const { id } = await ok(
    shop.owner.post('/product/products/', {
      name: 'Dates',
      price: '5.00',
      stock_quantity: 100,
      ...fields,
      category,
    }),
  );
  for (const variant of variants) {
    await ok(
      shop.owner.post('/product/attributes/', {
        product: id,
        name: '1 lb',
        price: '7.00',
        ...variant,
      }),
    );
  }
  return readProduct(shop, { id });
}

export const readProduct = (shop: Shop, { id }: { id: number }) =>
  ok(shop.owner.get(`/product/products/${id}/`));

export const stockOf = async (shop: Shop, product: { id: number }) =>
  (await readProduct(shop, product)).stock_quantity;

export const picture = (width = 400, height = 300) =>
  sharp({ create: { width, height, channels: 3, background: '#f2a516' } })
    .jpeg()
    .toBuffer();

export const newImage = async (shop: Shop, product: { id: number }, fields = {}) =>
  ok(
    shop.owner.post(
      '/product/images/',
      form({ product: product.id, image: await picture(), ...fields }),
    ),
  );

export const line = (product: any, quantity = 1, variant = product.attributes[0]) => ({
  product: product.id,
  attribute: variant?.id ?? null,
  quantity,
});

export const orderOf = (...order_items: unknown[]) => ({
  name: 'Sample Shopper',
  email: 'shopper@example.com',
  contact_number: '416-555-0142',
  shipping_address: '1 Sample Street, Toronto',
  order_items,
});

export const newOrder = (shop: Shop, ...lines: unknown[]) =>
  ok(shop.guest.post('/place_order/', orderOf(...lines)));

export const setStatus = (shop: Shop, order: { id: number }, status: string) =>
  shop.owner.patch(`/orders/${order.id}/`, { status });

export const queuedMail = (shop: Shop, order: { id: number }) =>
  shop.db.read
    .selectFrom('mail')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('id')
    .execute();

export const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));

export const statusCounts = (answers: { status: number }[]) =>
  answers.reduce<Record<number, number>>(
    (counts, { status }) => ({ ...counts, [status]: (counts[status] ?? 0) + 1 }),
    {},
  );
