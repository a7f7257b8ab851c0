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
  ])
    await statement.execute(old.write);
  await old.close();

  const { owner } = await shopForThisTest(place);
  expect(await ok(owner.get('/api/users/', { filter: { q: '416 555 0142' } }))).toHaveLength(1);
  expect(await ok(owner.get('/contact/'))).toMatchObject([{ message: 'Hello', is_read: false }]);
  expect(await ok(owner.get('/mail/'))).toMatchObject([{ kind: 'contact', subject: 'Hi' }]);
});
