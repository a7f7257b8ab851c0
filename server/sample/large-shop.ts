// Fills the empty shop that DATA_DIR and DATABASE_URL name with made-up rows, for the benchmarks:
// tsx server/sample/large-shop.ts <products> <customers> <orders>
import { calculateTotals, cashDue, toTerms } from '@asswad/domain';
import { sql, type Insertable } from 'kysely';
import { readConfig } from '../src/config/config.ts';
import { transact, type Trx } from '../src/db/database.ts';
import { insertMany } from '../src/db/insert-many.ts';
import { openDatabase } from '../src/db/open.ts';
import type { Tables } from '../src/db/tables.ts';
import { DAY } from '../src/lib/clock.ts';
import { mailboxKey, phoneKey } from '../src/lib/contacts.ts';
import { contactSearchText } from '../src/lib/search-text.ts';
import { sortName } from '../src/lib/sort-name.ts';
import { toLookupColumns } from '../src/modules/accounts/queries.ts';
import type { Amounts } from '../src/modules/invoices/invoice.ts';
import type { Line } from '../src/modules/orders/lines.ts';
import { DEFAULT_SETTINGS, writeSettings } from '../src/modules/settings/settings.ts';

const [PRODUCTS = 0, CUSTOMERS = 0, ORDERS = 0] = process.argv.slice(2).map(Number);
const CATEGORIES = 40;
const LINES = 5;
const OWING = 30;
const SPAN = 730 * DAY;
const TERMS = toTerms(DEFAULT_SETTINGS);
const GOODS = [
  'Rice',
  'Lentils',
  'Dates',
  'Lamb',
  'Chicken',
  'Okra',
  'Tea',
  'Flour',
  'Yogurt',
  'Olives',
  'Cumin',
];
const KINDS = ['Fresh', 'Dried', 'Organic', 'Spiced', 'Family', 'Ground', 'Whole'];

const now = Date.now();
const pick = (list: string[], n: number): string => list[n % list.length] ?? '';
/** Spreads n over 1 to `count`, the same on every run. */
const scatter = (n: number, count: number): number =>
  (((n * 2_654_435_761) % 4_294_967_296) % count) + 1;
const productName = (id: number): string => `${pick(KINDS, id)} ${pick(GOODS, id)} ${id}`;
const variantPrice = (id: number): number => 99 + (id % 40) * 50;
const placedAt = (order: number): number => Math.round(now - SPAN * (1 - order / ORDERS));
const orderDate = (order: number): string => new Date(placedAt(order)).toISOString().slice(0, 10);

function orderStatus(order: number): 'pending' | 'cancelled' | 'completed' {
  if (order > ORDERS - 40) return 'pending';
  return order % 20 === 0 ? 'cancelled' : 'completed';
}

function customer(
  id: number,
): Record<'username' | 'email' | 'first_name' | 'last_name' | 'phone_number' | 'address', string> {
  return {
    username: `sample${id}`,
    email: `sample${id}@example.com`,
    first_name: 'Sample',
    last_name: `Shopper${id}`,
    phone_number: `${200 + Math.floor(id / 100)}-555-01${String(id % 100).padStart(2, '0')}`,
    address: `${id} Sample Street, Toronto`,
  };
}

type PlainLine = Omit<
  Line,
  | 'choices'
  | 'fee'
  | 'note'
  | 'bags'
  | 'names'
  | 'tags'
  | 'deposit'
  | 'cost'
  | 'regular_price'
  | `special_${string}`
>;

function orderItem(id: number): PlainLine & { order_id: number } {
  const product_id = scatter(id, PRODUCTS);
  const [variant_id, quantity] = [product_id * 2, 1 + (id % 3)];
  const price = variantPrice(variant_id);
  const names = { name: productName(product_id), variant_name: '2 lb' };
  return {
    order_id: Math.ceil(id / LINES),
    product_id,
    variant_id,
    ...names,
    sku: '',
    picture: null,
    quantity,
    ordered_quantity: quantity,
    price,
    price_unit: 'each',
    nominal_weight: null,
    weight: null,
    tax_codes: '[]',
    instead_of: null,
    is_packed: 0,
    line_total: price * quantity,
    stock_source: 'variant',
  };
}

const orderLines = (order: number): PlainLine[] =>
  Array.from({ length: LINES }, (_, index) => orderItem(order * LINES - index));

function orderAmounts(order: number): Amounts {
  const totals = calculateTotals(orderLines(order), TERMS);
  return { ...totals, taxes: [], cash_due: cashDue(totals.total) };
}

function order(id: number): Insertable<Tables['orders']> {
  const user_id = scatter(id, CUSTOMERS);
  const { email, last_name, phone_number, address } = customer(user_id);
  const name = `Sample ${last_name}`;
  return {
    key: String(id).padStart(32, '0'),
    status: orderStatus(id),
    created_at: placedAt(id),
    user_id,
    user_name: name,
    user_email: email,
    customer_name: name,
    customer_email: email,
    contact_number: phone_number,
    mailbox_key: mailboxKey(email),
    phone_key: phoneKey(phone_number),
    shipping_address: address,
    note: '',
    staff_notes: '',
    delivery_date: orderDate(id),
    window_id: Math.floor(placedAt(id) / DAY) * 1440 + 660,
    window_starts: placedAt(id),
    window_ends: placedAt(id) + DAY / 8,
    window_from: '11:00',
    window_to: '14:00',
    if_missing: 'call',
    currency: 'CAD',
    ...TERMS,
    ...calculateTotals(orderLines(id), TERMS),
    payment_status: orderStatus(id) === 'completed' && id > OWING ? 'Paid' : 'Pending',
    search_text: contactSearchText(phone_number, email, name),
  };
}

/** The table is empty, so the nth row gets the id n. */
async function fill(
  trx: Trx,
  table: keyof Tables,
  count: number,
  row: (id: number) => object,
): Promise<void> {
  for (let done = 0; done < count; done += 500) {
    const rows = Array.from({ length: Math.min(500, count - done) }, (_, index) =>
      row(done + index + 1),
    );
    await insertMany(trx, table, rows as never[]);
  }
}

/** A special of 40 products, a cut on every tenth, and a name in three languages on all. */
async function addOffers(trx: Trx): Promise<void> {
  const day = (offset: number): string => new Date(now + offset * DAY).toISOString().slice(0, 10);
  await fill(trx, 'specials', 1, () => ({
    name: 'This week',
    starts_on: day(-2),
    ends_on: day(5),
    show_prices: 1,
  }));
  await fill(trx, 'special_items', 40, (id) => ({
    special_id: 1,
    product_id: id * 3,
    variant_id: id * 6,
    price: 50,
  }));
  await fill(trx, 'option_groups', 1, () => ({ name: 'Cut', kind: 'one' }));
  await fill(trx, 'option_choices', 3, (position) => ({
    group_id: 1,
    name: pick(['Whole', 'Cubes', 'Minced'], position),
    fee: 0,
    position,
  }));
  await sql`update products set option_groups = '[1]' where id % 10 = 0`.execute(trx);
  const translations = JSON.stringify({
    fr: { name: 'Produit type' },
    ar: { name: 'منتج نموذجي' },
    ur: { name: 'نمونے کی چیز' },
  });
  await trx.updateTable('products').set({ translations }).execute();
}

const db = await openDatabase(readConfig(process.env), console.error);
await transact(db, async (trx) => {
  await fill(trx, 'categories', CATEGORIES, (id) => ({
    name: `Aisle ${id}`,
    sort_name: sortName(`aisle ${id}`),
    slug: `aisle-${id}`,
    title: '',
    is_sample: 1,
  }));
  await fill(trx, 'products', PRODUCTS, (id) => {
    const [name, description] = [
      productName(id),
      'A sample product, with a description of about the length that a grocer would write.',
    ];
    const texts = {
      name,
      description,
      sort_name: sortName(name),
      sku: `S${id}`,
      slug: `sample-${id}`,
    };
    return {
      ...texts,
      category_id: scatter(id, CATEGORIES),
      stock: 0,
      track_stock: 1,
      is_active: id % 25 ? 1 : 0,
      is_featured: id % 50 === 1 ? 1 : 0,
      is_sample: 1,
    };
  });
  await fill(trx, 'variants', PRODUCTS * 2, (id) => ({
    product_id: Math.ceil(id / 2),
    name: id % 2 ? '1 lb' : '2 lb',
    sku: `V${id}`,
    price: variantPrice(id),
    stock: id % 37 ? 1_000_000 : scatter(id, 6),
  }));
  await writeSettings(trx, {
    specials_enabled: true,
    stockroom_enabled: true,
    owing_enabled: true,
    cutting_enabled: true,
    languages: ['en', 'fr', 'ar', 'ur'],
  });
  if (PRODUCTS > 0) await addOffers(trx);
  await fill(trx, 'product_images', PRODUCTS, (id) => ({
    product_id: id,
    picture: `${'0'.repeat(24)}-960x960`,
    alt_text: '',
    is_main: 1,
    position: 0,
  }));
  await fill(trx, 'users', CUSTOMERS, (id) => ({
    ...customer(id),
    ...toLookupColumns(customer(id)),
    password_hash: '',
    is_staff: 0,
    is_owner: 0,
    joined_at: now - SPAN + id,
  }));
  await fill(trx, 'orders', ORDERS, order);
  await fill(trx, 'order_items', ORDERS * LINES, orderItem);
  await fill(trx, 'events', ORDERS, (id) => ({
    order_id: id,
    at: placedAt(id),
    type: 'order.placed',
    data: JSON.stringify({ status: 'pending', previous_status: null }),
  }));
  await sql`insert into events (at, type, product_id, username, data)
    select ${sql.lit(now)}, 'price.changed', id, 'owner', '{"subject":"Sample"}' from products`.execute(
    trx,
  );
  // Enough to be listed. These balances do not add up.
  await sql`insert into stock_movements (at, product_id, variant_id, delta, balance, reason, order_id)
    select ${sql.lit(now)}, product_id, variant_id, -quantity, 0, 'sale', order_id from order_items`.execute(
    trx,
  );
  await sql`insert into stock_movements (at, product_id, variant_id, delta, balance, reason)
    select ${sql.lit(now)}, product_id, id, stock, stock, 'opening' from variants`.execute(trx);
  const delivered = Array.from({ length: ORDERS }, (_, index) => index + 1).filter(
    (id) => orderStatus(id) === 'completed',
  );
  await fill(trx, 'payments', delivered.length, (n) => {
    const id = delivered[n - 1] ?? 0;
    const cash = {
      amount: id > OWING ? orderAmounts(id).cash_due : 5,
      change: 0,
      taken_by: `driver${id % 3}`,
      note: '',
    };
    return { order_id: id, at: placedAt(id), date: orderDate(id), ...cash };
  });
  // Enough for the sales report. These invoices cannot be drawn.
  await fill(trx, 'invoices', delivered.length, (number) => {
    const id = delivered[number - 1] ?? 0;
    const bill = {
      bill_hash: '',
      booked: JSON.stringify(orderAmounts(id)),
      content: 'sample '.repeat(150),
    };
    return {
      number,
      order_id: id,
      revision: 1,
      issued_at: placedAt(id),
      date: orderDate(id),
      ...bill,
    };
  });
  await trx
    .updateTable('versions')
    .set({ version: delivered.length })
    .where('name', '=', 'invoices')
    .execute();
  // Older mail would have been forgotten.
  await fill(trx, 'mail', ORDERS / 10, (n) => {
    const id = ORDERS * 0.9 + n;
    return {
      message_id: `<${id}@example.com>`,
      kind: 'confirmation',
      order_id: id,
      recipient: customer(scatter(id, CUSTOMERS)).email,
      subject: `Order #${id}`,
      text_body: 'sample '.repeat(80),
      html_body: 'sample '.repeat(600),
      status: 'sent',
      attempts: 1,
      created_at: placedAt(id),
      queued_at: placedAt(id),
      next_attempt_at: placedAt(id),
    };
  });
  await fill(trx, 'contact_messages', ORDERS / 20, (id) => ({
    created_at: placedAt(id * 20),
    name: 'Sample Shopper',
    email: 'shopper@example.com',
    phone: '',
    message: 'Do you have okra today?',
    is_read: id % 100 ? 1 : 0,
  }));
});
// A server that had grown to this size would have done so by itself.
if (db.engine === 'postgres') await sql`vacuum analyze`.execute(db.write);
await db.close();
