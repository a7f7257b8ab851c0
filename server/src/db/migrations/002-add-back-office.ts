import { sql, type Kysely } from 'kysely';

export async function addBackOffice(db: Kysely<unknown>): Promise<void> {
  const phoneDigits = [' ', '-', '(', ')', '.', '+'].reduce(
    (text, mark) => `replace(${text}, '${mark}', '')`,
    'phone_number',
  );

  const statements = [
    `create table one_time_codes (
      code_hash text primary key,
      purpose text not null,
      user_id integer references users (id) on delete cascade,
      subject text not null,
      expires_at bigint not null
    )`,
    `create index one_time_codes_by_user on one_time_codes (user_id)`,
    `update users set search_text = search_text || ' ' || ${phoneDigits}`,

    ...['products', 'product_images', 'variants'].flatMap((table) => [
      `alter table ${table} add column creation_key text`,
      `create unique index ${table}_by_creation_key on ${table} (creation_key)
        where creation_key is not null`,
    ]),
    `create index variants_by_stock on variants (stock, product_id)`,

    // A search reads these instead of the far wider table. An entry may hold some 2,700 bytes.
    `update orders set search_text = substr(search_text, 1, 600)`,
    `create index orders_for_search on orders (id, search_text)`,
    `create index orders_for_sales on orders (created_at, status, total, id)`,

    `alter table contact_messages add column is_read smallint not null default 0`,
    `create index contact_messages_unread on contact_messages (is_read, id)`,

    `alter table mail add column kind text not null default 'confirmation'`,
    `alter table mail add column queued_at bigint not null default 0`,
    `update mail set queued_at = created_at`,
    `update mail set kind = 'contact' where order_id is null`,
    `create index mail_by_order on mail (order_id)`,
    `create index mail_by_status on mail (status, id)`,
    `create index mail_by_kind on mail (kind, id)`,
    `create index mail_in_trouble on mail (status) where last_error is not null`,
  ];
  for (const statement of statements) await sql.raw(statement).execute(db);
}
