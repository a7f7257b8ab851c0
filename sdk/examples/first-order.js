import { randomUUID } from 'node:crypto';
import { createShopClient, pageRange, unwrap, unwrapPage } from '@asswad/sdk';

const { api } = createShopClient({ baseUrl: process.env.API_URL ?? 'http://localhost:8000' });

const { rows } = await unwrapPage(
  api.GET('/product/products/', {
    params: { query: { filter: { q: 'basmati' }, range: pageRange(1, 8) } },
  }),
);
const [rice] = rows;
if (!rice) throw new Error('The shop has no basmati.');

const order = await unwrap(
  api.POST('/place_order/', {
    // Send the same key again after a lost answer, and you get the same order.
    params: { header: { 'Idempotency-Key': randomUUID() } },
    body: {
      name: 'Sample Shopper',
      email: 'shopper@example.com',
      contact_number: '416-555-0142',
      shipping_address: '1 Sample Street, Toronto',
      order_items: [{ product: rice.id, attribute: rice.attributes[0]?.id, quantity: 2 }],
    },
  }),
);
console.log(`Order #${order.id} comes to $${order.total_amount}.`);
