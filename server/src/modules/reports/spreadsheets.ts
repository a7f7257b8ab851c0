import {
  formatMethod,
  formatOrderedLine,
  PAYMENT_METHODS,
  sumAmounts,
  wallClock,
} from '@asswad/domain';
import type { Order, Schemas, User } from '@asswad/sdk/types';
import type { Readable } from 'node:stream';
import type { Queryable } from '../../db/database.ts';
import type { Caller, Query } from '../../http/handlers.ts';
import { typedKeys } from '../../lib/collections.ts';
import { toCsvStream, type Columns } from '../../lib/csv.ts';
import { listUsers } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { listOrders } from '../orders/queries.ts';
import { readSettings } from '../settings/settings.ts';
import { loadSpending } from './spending.ts';

/** Writes a moment as `2027-03-14 13:59` in the shop's zone, which spreadsheets read as a time. */
async function shopTime(db: Queryable): Promise<(moment: string | null) => string> {
  const { time_zone } = await readSettings(db);
  return (moment) => {
    if (moment === null) return '';
    const { date, time } = wallClock(Date.parse(moment), time_zone);
    return `${date} ${time}`;
  };
}

export async function exportOrders(
  context: Context,
  caller: Caller,
  query: Query<'exportOrders'>,
): Promise<Readable> {
  const formatMoment = await shopTime(context.db.read);
  const columns: Columns<Order> = {
    Order: (order) => order.id,
    Placed: (order) => formatMoment(order.created_at),
    Status: (order) => order.status,
    'Delivery date': (order) => order.delivery_date,
    Window: (order) => order.window_label,
    Name: (order) => order.customer_name,
    Email: (order) => order.customer_email,
    Phone: (order) => order.contact_number,
    Address: (order) => order.shipping_address,
    Items: (order) => order.items.map(formatOrderedLine).join('\n'),
    Subtotal: (order) => ({ amount: order.subtotal }),
    'Delivery fee': (order) => ({ amount: order.shipping_fee }),
    Discount: (order) => ({ amount: order.discount }),
    Tax: (order) => ({ amount: order.tax_amount }),
    Total: (order) => ({ amount: order.total_amount }),
    Currency: (order) => order.currency,
    Estimate: (order) => (order.is_estimate ? 'yes' : 'no'),
    Payment: (order) => order.payment_status,
    Paid: (order) => ({ amount: order.amount_paid }),
    Invoice: (order) => order.invoices.at(-1)?.number ?? '',
    'Tracking number': (order) => order.tracking_number ?? '',
    Note: (order) => order.note,
    'Staff notes': (order) => order.staff_notes ?? '',
  };
  const { pickup_enabled, payment_methods, owing_enabled, occasions_enabled, team_enabled } =
    await readSettings(context.db.read);
  if (occasions_enabled) {
    columns.Occasion = (order): string => order.occasion_name ?? '';
    columns['Deposit due'] = (order): { amount: string } => ({ amount: order.deposit_due });
  }
  if (team_enabled) columns.Driver = (order): string => order.driver_name ?? '';
  if (pickup_enabled) columns.Fulfilment = (order): string => order.fulfilment;
  if (owing_enabled || payment_methods.join() !== 'cash') {
    columns['To be paid'] = (order): string => order.payment_method;
    for (const method of typedKeys(PAYMENT_METHODS))
      columns[`Paid by ${formatMethod(method)}`] = ({ payments }): { amount: string } => ({
        amount: sumAmounts(
          payments.filter((each) => each.method === method).map(({ amount }) => amount),
        ),
      });
  }
  return toCsvStream(columns, (await listOrders(context, caller, query)).batches());
}

export async function exportUsers(
  context: Context,
  query: Query<'exportUsers'>,
): Promise<Readable> {
  const db = context.db.read;
  type Customer = User & Schemas['Spending'];
  const formatMoment = await shopTime(db);
  const columns: Columns<Customer> = {
    Id: (user) => user.id,
    Username: (user) => user.username,
    'First name': (user) => user.first_name,
    'Last name': (user) => user.last_name,
    Email: (user) => user.email,
    Phone: (user) => user.phone_number,
    Address: (user) => user.address,
    'Account type': (user) => (user.is_staff ? 'Staff' : 'Customer'),
    'Member since': (user) => formatMoment(user.date_joined),
    Orders: (user) => user.order_count,
    'Total spent': (user) => ({ amount: user.total_spent }),
    'Last order': (user) => formatMoment(user.last_order_at),
  };

  const listing = await listUsers(context, query);
  async function* customers(): AsyncGenerator<Customer[]> {
    for await (const users of listing.batches()) {
      const spent = await loadSpending(
        db,
        users.map((user) => user.id),
      );
      yield users.map((user) => ({ ...user, ...spent(user.id) }));
    }
  }
  return toCsvStream(columns, customers());
}
