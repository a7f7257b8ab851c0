// Decides when an order gets an invoice, and what goes on it.
import {
  amountPaid,
  cashDue,
  cashRounding,
  chargedTaxes,
  getTransferAddress,
  hasLeftShop,
  isEstimate,
  parseTaxCodes,
  sum,
  wallClock,
} from '@asswad/domain';
import { found } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { matchesFingerprint } from '../invoices/fingerprint.ts';
import { invoiceFile, issuedInvoiceFile } from '../invoices/invoice-file.ts';
import { NO_AMOUNTS, type Amounts, type Bill, type Invoice } from '../invoices/invoice.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { toCountedLine } from './events.ts';
import type { Change, WholeOrder } from './order.ts';
import { taxLabel } from './wording.ts';

function toBill(order: WholeOrder): Bill {
  const heading = {
    order_id: order.id,
    currency: order.currency,
    buyer: [
      order.customer_name,
      order.shipping_address,
      order.contact_number,
      order.customer_email,
    ],
  };
  if (order.status === 'cancelled')
    return { ...heading, is_cancelled: true, lines: [], amounts: NO_AMOUNTS };

  const taxes = chargedTaxes(order);
  const { subtotal, discount, shipping_fee, total } = order;
  return {
    ...heading,
    is_cancelled: false,
    lines: order.items.map((item) => ({
      ...toCountedLine(item),
      ordered_quantity: item.ordered_quantity,
      instead_of: item.instead_of,
      price: item.price,
      price_unit: item.price_unit,
      nominal_weight: item.nominal_weight,
      weight: item.weight,
      ...(item.fee > 0 && { fee: item.fee }),
      ...(item.note && { note: item.note }),
      ...(item.names.length > 0 && { names: item.names }),
      taxes: taxes
        .filter(({ code }) => parseTaxCodes(item.tax_codes).includes(code))
        .map(({ code }) => code),
      total: item.line_total,
    })),
    amounts: {
      subtotal,
      discount,
      shipping_fee,
      taxes: taxes.map((tax) => ({ label: taxLabel(tax), base: tax.base, amount: tax.amount })),
      total,
      cash_due: order.pay_by === 'cash' ? cashDue(total) : total,
    },
  };
}

/** The number of the latest invoice, unless the order has changed since. */
export function currentInvoice(order: WholeOrder): number | undefined {
  const latest = order.invoices.at(-1);
  if (!latest || isEstimate(order.status === 'cancelled' ? [] : order.items)) return undefined;
  const isSame =
    matchesFingerprint(toBill(order), latest.bill_hash) && latest.window_id === order.window_id;
  return isSame ? latest.number : undefined;
}

const toInvoiceHeading = (
  order: WholeOrder,
  {
    shop_name,
    logo_picture,
    announcement,
    address,
    phone,
    email,
    tax_number,
    time_zone,
    etransfer_email,
  }: Settings,
  now: number,
): Omit<Invoice, keyof Bill | 'issue'> => ({
  format: 2,
  shop: { address, phone, email, tax_number },
  brand: { shop_name, logo_picture, announcement },
  fulfilment: order.fulfilment,
  pay_by: order.pay_by,
  ...(order.pay_by === 'etransfer' && {
    transfer_to: getTransferAddress({ etransfer_email, email }),
  }),
  window: { date: order.delivery_date, from: order.window_from, to: order.window_to },
  at: now,
  date: wallClock(now, time_zone).date,
});

async function loadTranslation(
  { findLocale }: Context,
  order: WholeOrder,
): Promise<Invoice['translation']> {
  const locale = await findLocale(order.language);
  const words = order.items.flatMap(({ name, variant_name, choices }) => [
    name,
    variant_name ?? '',
    ...choices.flatMap((each) => [each.group, each.name]),
  ]);
  return (
    locale && {
      language: locale.language,
      names: Object.fromEntries(
        words.flatMap((word) =>
          locale.names?.has(word) ? [[word, locale.names.get(word) ?? word]] : [],
        ),
      ),
    }
  );
}

/** What has to be issued so that the books say what the order does, if anything. */
function billDue(order: WholeOrder): Bill | undefined {
  const isBooked = order.invoices.at(-1)?.is_void === 0;
  if (order.status !== 'cancelled' && isEstimate(order.items))
    return isBooked ? { ...toBill(order), lines: [], amounts: NO_AMOUNTS } : undefined;
  const isDue =
    order.status === 'cancelled' ? order.invoices.length > 0 : isBooked || hasLeftShop(order);
  return isDue && !currentInvoice(order) ? toBill(order) : undefined;
}

/** Issues the order's first invoice, or a revision where it no longer matches. Tells whether it did. */
export async function invoiceIfDue(change: Change, order: WholeOrder): Promise<boolean> {
  const bill = billDue(order);
  if (!bill) return false;
  const circumstances = toInvoiceHeading(order, change.settings, change.context.clock());
  const { number, replaces } = await issueInvoice(
    change.trx,
    { ...bill, ...circumstances, translation: await loadTranslation(change.context, order) },
    order.window_id,
  );
  change.record('invoice.issued', { number, amount: bill.amounts.total, replaces });
  return true;
}

/** An invoice expects one way of paying. Where another moves the cash rounding, the books follow without a revision. */
export async function bookRounding(
  { trx, context, settings }: Change,
  order: WholeOrder,
): Promise<void> {
  const invoices = await trx
    .selectFrom('invoices')
    .select('booked')
    .where('order_id', '=', order.id)
    .execute();
  const earlier = await trx
    .selectFrom('roundings')
    .select('amount')
    .where('order_id', '=', order.id)
    .execute();
  const expected = invoices
    .map(({ booked }) => JSON.parse(booked) as Amounts)
    .map(({ cash_due, total }) => cash_due - total);
  const isWithdrawn = order.status !== 'cancelled' && isEstimate(order.items);
  const amount = (isWithdrawn ? 0 : cashRounding(order)) - sum(expected) - amountPaid(earlier);
  if (amount === 0) return;
  const { date } = wallClock(context.clock(), settings.time_zone);
  await trx.insertInto('roundings').values({ order_id: order.id, date, amount }).execute();
}

/** One of the order's invoices; without a number, the one that holds, or else an estimate. */
export async function loadInvoiceFile(
  context: Context,
  order: WholeOrder,
  number?: number,
): Promise<File> {
  const { read } = context.db;
  if (number !== undefined || currentInvoice(order)) {
    const invoice = order.invoices.findLast((each) => (number ?? each.number) === each.number);
    return issuedInvoiceFile(context, found(invoice, 'invoice').number);
  }
  return invoiceFile(context, {
    ...toBill(order),
    ...toInvoiceHeading(order, await readSettings(read), context.clock()),
    issue: null,
    translation: await loadTranslation(context, order),
  });
}
