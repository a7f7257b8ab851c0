import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createShop } from '../../src/db/migrations/001-create-shop.ts';
import { openPostgres } from '../../src/db/postgres.ts';
import { openSqlite } from '../../src/db/sqlite.ts';
import { hashPassword } from '../../src/modules/accounts/passwords.ts';
import { ok } from '../support/client.ts';
import { newPlace, PASSWORD, shopForThisTest } from '../support/shop.ts';

test('a database of the first version opens whole', async () => {
  const place = await newPlace();
  const old = place.DATABASE_URL
    ? openPostgres(place.DATABASE_URL, () => {})
    : openSqlite(`${place.DATA_DIR}/shop.sqlite`);
  await createShop(old.write as any, old.engine);
  for (const statement of [
    sql`create table migrations (version integer primary key)`,
    sql`insert into migrations values (1)`,
    sql`insert into users (username, username_key, email, password_hash, first_name, last_name,
      phone_number, address, is_staff, is_owner, joined_at, search_text)
      values ('owner', 'owner', '', ${await hashPassword(PASSWORD)}, '', '', '(416) 555-0142', '', 1, 1, 0, 'owner')`,
    sql`insert into contact_messages (created_at, name, email, phone, message)
      values (0, 'Sample', 'shopper@example.com', '', 'Hello')`,
    sql`insert into mail (message_id, recipient, subject, text_body, html_body, status, attempts,
      created_at, next_attempt_at) values ('<1>', 'shop@example.com', 'Hi', '', '', 'queued', 0, ${Date.now()}, 5)`,
    sql`insert into orders (key, status, created_at, customer_name, customer_email, contact_number,
      shipping_address, note, staff_notes, delivery_date, currency, delivery_fee, free_delivery_over,
      subtotal, shipping_fee, discount, total, payment_status, search_text)
      values ('key', 'processing', 0, 'Sample', 'shopper@example.com', '416-555-0142', '1 Sample Street',
      '', '', '2027-01-11', 'USD', 400, 7400, 1000, 400, 0, 1400, 'Pending', 'sample')`,
    sql`insert into order_items (order_id, product_id, name, quantity, price, line_total)
      values (1, 1, 'Dates', 2, 500, 1000)`,
    sql`insert into order_events (order_id, at, status, previous_status)
      values (1, 0, 'pending', null), (1, 1, 'processing', 'pending')`,
  ])
    await statement.execute(old.write);
  await old.close();

  const { owner } = await shopForThisTest(place);
  expect(await ok(owner.get('/api/users/', { filter: { q: '416 555 0142' } }))).toHaveLength(1);
  expect(await ok(owner.get('/contact/'))).toMatchObject([{ message: 'Hello', is_read: false }]);
  expect(await ok(owner.get('/mail/'))).toMatchObject([{ kind: 'contact', subject: 'Hi' }]);
  await ok(owner.patch('/orders/1/items/1/', { quantity: 1 }));
  expect(await ok(owner.patch('/orders/1/', { status: 'shipped' }))).toMatchObject({
    window_starts_at: '2027-01-11T16:00:00.000Z',
    items: [{ quantity: 1, ordered_quantity: 2 }],
    total_amount: '9.00',
    history: [{ text: 'Placed' }, { text: 'Marked processing' }, {}, {}, { kind: 'invoice' }],
  });
});
