// A month of a customer's orders, by the same invoices and payments as the reports.
import {
  addDays,
  amountPaid,
  displayName,
  formatMethod,
  formatMoney,
  formatMonth,
  fromCents,
  getLanguageQuery,
  getTransferAddress,
  inLocale,
  msg,
  t,
  toCents,
  wallClock,
  type Locale,
} from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import { transact, type Queryable, type Trx } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { isoTime } from '../../lib/clock.ts';
import { conflict } from '../../lib/http-errors.ts';
import { startOfDay } from '../../lib/zoned-time.ts';
import { requireUser } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import type { Amounts } from '../invoices/invoice.ts';
import { inLayout, note, type Content } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { readSettings, type Settings } from '../settings/settings.ts';

type Statement = Schemas['Statement'];
type Entry = Omit<Statement['entries'][number], 'amount'> & { amount: number };

async function loadEntries(db: Queryable, userId: number, own?: Locale): Promise<Entry[]> {
  const orders = db.selectFrom('orders').select('id').where('user_id', '=', userId);
  const isTheirs = sql<boolean>`order_id in ${orders}`;
  const invoices = await db
    .selectFrom('invoices')
    .select(['date', 'order_id as order', 'number', 'revision', 'booked'])
    .where(isTheirs)
    .orderBy('number')
    .execute();
  const payments = await db
    .selectFrom('payments')
    .select(['date', 'order_id as order', 'amount', 'method'])
    .where(isTheirs)
    .where('method', '!=', 'account')
    .orderBy('id')
    .execute();
  const roundings = await db
    .selectFrom('roundings')
    .select(['date', 'order_id as order', 'amount'])
    .where(isTheirs)
    .orderBy('id')
    .execute();
  return inLocale(own, () => [
    ...invoices.map(({ number, revision, booked, ...row }) => ({
      ...row,
      text:
        revision > 1
          ? t('Invoice {number}, a correction', { number })
          : t('Invoice {number}', { number }),
      amount: (JSON.parse(booked) as Amounts).cash_due,
    })),
    ...payments.map(({ amount, method, ...row }) => ({
      ...row,
      text: t(amount < 0 ? msg('Refund by {method}') : msg('Payment by {method}'), {
        method: formatMethod(method),
      }),
      amount: -amount,
    })),
    ...roundings.map((row) => ({ ...row, text: t('Cash rounding') })),
  ]).sort((a, b) => a.date.localeCompare(b.date));
}

export async function loadStatement(
  db: Queryable,
  userId: number,
  month: string,
  own?: Locale,
): Promise<Statement> {
  const all = await loadEntries(db, userId, own);
  const entries = all.filter(({ date }) => date.startsWith(month));
  const opening = amountPaid(all.filter(({ date }) => date < month));
  const mailed = await db
    .selectFrom('statements')
    .select('mailed_at')
    .where('user_id', '=', userId)
    .where('month', '=', month)
    .executeTakeFirst();
  return {
    month,
    opening: fromCents(opening),
    entries: entries.map((entry) => ({ ...entry, amount: fromCents(entry.amount) })),
    closing: fromCents(opening + amountPaid(entries)),
    mailed_at: mailed ? isoTime(mailed.mailed_at) : null,
  };
}

function wordStatement(
  { month, opening, entries, closing }: Statement,
  user: Row<'users'>,
  settings: Settings,
  shopUrl: string,
): Content {
  const lines = entries.map(({ date, order, text, amount }) =>
    t('{date}, order #{id}. {text}: {amount}', {
      date,
      id: order,
      text,
      amount: formatMoney(amount),
    }),
  );
  const takesTransfers = settings.payment_methods.includes('etransfer') && toCents(closing) > 0;
  return note(
    t('Your statement for {month}', { month: formatMonth(month) }),
    [
      t('For {name}', { name: displayName(user) }),
      t('Brought forward: {amount}', { amount: formatMoney(opening) }),
      lines.join('\n'),
      t('Balance: {amount} ({currency})', {
        amount: formatMoney(closing),
        currency: settings.currency,
      }),
      takesTransfers
        ? t(
            'You can pay it by Interac e-Transfer to {address}. Please give your name in its message.',
            { address: getTransferAddress(settings) },
          )
        : '',
    ].filter(Boolean),
    { label: t('Your orders and invoices'), link: `${shopUrl}/orders${getLanguageQuery()}` },
  );
}

/** In the language of their latest order. */
async function queueStatement(
  trx: Trx,
  context: Context,
  user: Row<'users'>,
  month: string,
): Promise<void> {
  const latest = await trx
    .selectFrom('orders')
    .select('language')
    .where('user_id', '=', user.id)
    .orderBy('id', 'desc')
    .executeTakeFirst();
  const [settings, own] = [await readSettings(trx), await context.findLocale(latest?.language)];
  const statement = await loadStatement(trx, user.id, month, own);
  await queueMail(trx, context, {
    ...inLocale(own, () =>
      inLayout(wordStatement(statement, user, settings, context.shopUrl), settings, context.apiUrl),
    ),
    kind: 'statement',
    to: user.email,
    replyTo: settings.email || null,
    orderId: null,
  });
}

export async function mailStatement(
  trx: Trx,
  context: Context,
  userId: number,
  month: string,
): Promise<Statement> {
  const user = await requireUser(trx, userId);
  if (!user.email)
    throw conflict({ code: 'no_email', detail: 'This customer has no e-mail address.' });
  const mailed_at = context.clock();
  await trx
    .insertInto('statements')
    .values({ user_id: userId, month, mailed_at })
    .onConflict((clash) => clash.columns(['user_id', 'month']).doUpdateSet({ mailed_at }))
    .execute();
  await queueStatement(trx, context, user, month);
  return loadStatement(trx, userId, month);
}

/** Last month's, once, to each customer on account who has anything on it. One mailed before the month ended does not count. */
export async function mailDueStatements(context: Context): Promise<void> {
  const { db, clock } = context;
  const users = await db.read
    .selectFrom('users')
    .selectAll()
    .where('has_account', '=', 1)
    .where('email', '!=', '')
    .execute();
  if (users.length === 0) return;
  const { time_zone } = await readSettings(db.read);
  const first = `${wallClock(clock(), time_zone).date.slice(0, 7)}-01`;
  const [month, ended] = [addDays(first, -1).slice(0, 7), startOfDay(first, time_zone)];
  for (const user of users) {
    const statement = await loadStatement(db.read, user.id, month);
    const isBlank = statement.entries.length === 0 && statement.closing === '0.00';
    if (isBlank || Date.parse(statement.mailed_at ?? '') >= ended) continue;
    await transact(db, async (trx) => {
      const mailed_at = clock();
      const claimed = await trx
        .insertInto('statements')
        .values({ user_id: user.id, month, mailed_at })
        .onConflict((clash) =>
          clash
            .columns(['user_id', 'month'])
            .doUpdateSet({ mailed_at })
            .where('statements.mailed_at', '<', ended),
        )
        .returning('id')
        .executeTakeFirst();
      if (claimed) await queueStatement(trx, context, user, month);
    });
  }
}
