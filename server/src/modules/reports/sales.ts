// Sales and tax, from the invoices. A revision counts only its difference, on its own day.
import type { Readable } from 'node:stream';
import { fromCents, sum } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { sqlSum } from '../../db/sums.ts';
import type { Query } from '../../http/handlers.ts';
import { toCsvStream, type Columns } from '../../lib/csv.ts';
import { badField } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { sumByMethod } from '../fulfilment/cash-up.ts';
import { combined, NO_AMOUNTS, type Amounts } from '../invoices/invoice.ts';
import { shopToday } from '../settings/settings.ts';
import { sumSpecials } from './special-sales.ts';

export type Span = Record<'from' | 'to', string>;

interface Booking {
  date: string;
  number: number | '';
  revision: number | '';
  order_id: number | '';
  customer_name: string;
  currency: string;
  amounts: Amounts;
}

export async function resolveSpan(context: Context, query: Query<'getSales'>): Promise<Span> {
  const { to = await shopToday(context), from = `${to.slice(0, 8)}01` } = query;
  if (from > to)
    throw badField('from', 'out_of_range', 'The first day must not be after the last.');
  return { from, to };
}

async function* bookings(db: Queryable, { from, to }: Span): AsyncGenerator<Booking[]> {
  let last = { date: from, number: 0 };
  for (;;) {
    const { date, number } = last;
    const rows = await db
      .selectFrom('invoices')
      .innerJoin('orders', 'orders.id', 'order_id')
      .select(['date', 'number', 'revision', 'order_id', 'customer_name', 'currency', 'booked'])
      .where((eb) => eb(eb.refTuple('date', 'number'), '>', eb.tuple(date, number)))
      .where('date', '<=', to)
      .orderBy('date')
      .orderBy('number')
      .limit(1000)
      .execute();
    const end = rows.at(-1);
    if (!end) return;
    yield rows.map(({ booked, ...row }) => ({ ...row, amounts: JSON.parse(booked) as Amounts }));
    last = end;
    await new Promise(setImmediate);
  }
}

/** Where orders were paid in another way than their invoices expected. */
export async function loadRoundings(db: Queryable, { from, to }: Span): Promise<Booking[]> {
  const rows = await db
    .selectFrom('roundings')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['date', 'order_id', 'customer_name', 'currency', 'amount'])
    .where('date', '>=', from)
    .where('date', '<=', to)
    .orderBy('roundings.id')
    .execute();
  return rows.map(({ amount, ...row }) => ({
    ...row,
    number: '',
    revision: '',
    amounts: { ...NO_AMOUNTS, cash_due: amount },
  }));
}

interface Sums {
  count: number;
  sums: Amounts;
}

export async function sumBookings(
  db: Queryable,
  span: Span,
): Promise<Sums & { days: Map<string, Sums> }> {
  const none = { count: 0, sums: NO_AMOUNTS };
  const added = (a: Sums, b: Sums): Sums => ({
    count: a.count + b.count,
    sums: combined(a.sums, b.sums, 1),
  });
  const days = new Map<string, Sums>();
  for await (const batch of bookings(db, span))
    for (const { date, amounts } of batch)
      days.set(date, added(days.get(date) ?? none, { count: 1, sums: amounts }));
  return { ...[...days.values()].reduce(added, none), days };
}

export async function sales(context: Context, query: Query<'getSales'>): Promise<Schemas['Sales']> {
  const db = context.db.read;
  const span = await resolveSpan(context, query);
  const notInvoiced = db
    .selectFrom('orders')
    .select('id')
    .where('delivery_date', '>=', span.from)
    .where('delivery_date', '<=', span.to)
    // Joined to nothing, it keeps SQLite to the index of days.
    .where(sql<string>`status || ''`, 'in', ['shipped', 'completed'])
    // Its latest invoice is missing or void, so nothing of it is counted.
    .where(
      sql<boolean>`coalesce((select is_void from invoices
      where order_id = orders.id order by revision desc limit 1), 1) = 1`,
    )
    .orderBy('delivery_date')
    .limit(100);
  const [{ count, sums, days }, uninvoiced] = await Promise.all([
    sumBookings(db, span),
    notInvoiced.execute(),
  ]);
  const roundings = (await loadRoundings(db, span)).map(({ amounts }) => amounts.cash_due);
  const payments = await db
    .selectFrom('payments')
    .select(['method', sqlSum('amount').as('amount')])
    .where('date', '>=', span.from)
    .where('date', '<=', span.to)
    .groupBy('method')
    .execute();
  return {
    ...span,
    by_method: sumByMethod(payments),
    specials: await sumSpecials(db, span),
    invoice_count: count,
    subtotal: fromCents(sums.subtotal),
    discount: fromCents(sums.discount),
    shipping_fee: fromCents(sums.shipping_fee),
    taxes: sums.taxes.map(({ label, base, amount }) => ({
      label,
      base: fromCents(base),
      amount: fromCents(amount),
    })),
    total_amount: fromCents(sums.total),
    rounding: fromCents(sums.cash_due - sums.total + sum(roundings)),
    uninvoiced: uninvoiced.map(({ id }) => id),
    days: [...days].map(([date, day]) => ({
      date,
      invoice_count: day.count,
      tax_amount: fromCents(sum(day.sums.taxes.map(({ amount }) => amount))),
      total_amount: fromCents(day.sums.total),
    })),
  };
}

export async function exportSales(
  context: Context,
  query: Query<'exportSales'>,
): Promise<Readable> {
  const db = context.db.read;
  const span = await resolveSpan(context, query);
  const money =
    (read: (amounts: Amounts) => number): Columns<Booking>[string] =>
    (row) => ({ amount: fromCents(read(row.amounts)) });
  const taxColumns = (await sumBookings(db, span)).sums.taxes.flatMap(({ label }) =>
    (['base', 'amount'] as const).map((part): [string, Columns<Booking>[string]] => [
      part === 'base' ? `Taxable for ${label}` : `Tax: ${label}`,
      money(({ taxes }) => taxes.find((tax) => tax.label === label)?.[part] ?? 0),
    ]),
  );
  const columns: Columns<Booking> = {
    Date: (row) => row.date,
    Invoice: (row) => row.number,
    Revision: (row) => row.revision,
    Order: (row) => row.order_id,
    Customer: (row) => row.customer_name,
    Subtotal: money(({ subtotal }) => subtotal),
    Discount: money(({ discount }) => discount),
    'Delivery fee': money(({ shipping_fee }) => shipping_fee),
    ...Object.fromEntries(taxColumns),
    Total: money(({ total }) => total),
    'Cash rounding': money(({ cash_due, total }) => cash_due - total),
    'Cash due': money(({ cash_due }) => cash_due),
    Currency: (row) => row.currency,
  };

  async function* withTotal(): AsyncGenerator<Booking[]> {
    let amounts = NO_AMOUNTS;
    for (const batches of [bookings(db, span), [await loadRoundings(db, span)]])
      for await (const batch of batches) {
        amounts = batch.reduce((all, row) => combined(all, row.amounts, 1), amounts);
        yield batch;
      }
    yield [
      {
        date: 'Total',
        number: '',
        revision: '',
        order_id: '',
        customer_name: '',
        currency: '',
        amounts,
      },
    ];
  }
  return toCsvStream(columns, withTotal());
}
