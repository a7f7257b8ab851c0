// Rows become API records here, and nowhere else is it decided who sees what of an order.
import { timingSafeEqual } from 'node:crypto';
import type { Order, OrderItem, Quote } from '@asswad/sdk/types';
import type { Row } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { DAY, isoTime } from '../../lib/clock.ts';
import { fromCents, fromOptionalCents } from '../../lib/money.ts';
import { addressesOf } from '../../lib/pictures.ts';
import type { Line } from './lines.ts';
import type { Totals } from './totals.ts';

export interface WholeOrder extends Row<'orders'> {
  items: Row<'order_items'>[];
  events: Row<'order_events'>[];
}

const KEY_OUTLIVES_ORDER_BY = 90 * DAY;

export function maySee(
  order: WholeOrder,
  caller: Caller | null,
  key: string | undefined,
  now: number,
): boolean {
  if (caller && (caller.isStaff || caller.id === order.user_id)) return true;
  if (order.closed_at !== null && now > order.closed_at + KEY_OUTLIVES_ORDER_BY) return false;
  const [given, right] = [Buffer.from(key ?? ''), Buffer.from(order.key)];
  return given.length === right.length && timingSafeEqual(given, right);
}

function presentLine(line: Line): Quote['items'][number] {
  return {
    product: line.product_id,
    attribute: line.variant_id,
    name: line.name,
    variant_name: line.variant_name,
    quantity: line.quantity,
    price: fromOptionalCents(line.price),
    line_total: fromOptionalCents(line.line_total),
  };
}

function presentAmounts(totals: Totals, lines: Line[]): Omit<Quote, 'items' | 'currency'> {
  return {
    subtotal: fromCents(totals.subtotal),
    shipping_fee: fromCents(totals.shipping_fee),
    discount: fromCents(totals.discount),
    total_amount: fromCents(totals.total),
    is_estimate: lines.some((line) => line.price === null),
  };
}

export function presentQuote(lines: Line[], totals: Totals, currency: string): Quote {
  return { items: lines.map(presentLine), currency, ...presentAmounts(totals, lines) };
}

function presentItem(item: Row<'order_items'>, apiUrl: string): OrderItem {
  const image = item.picture === null ? null : addressesOf(item.picture, apiUrl).thumbnail;
  return { id: item.id, image, ...presentLine(item) };
}

export function presentOrder(order: WholeOrder, caller: Caller | null, apiUrl: string): Order {
  const isStaff = caller?.isStaff ?? false;
  return {
    id: order.id,
    order_id: order.id,
    key: order.key,
    created_at: isoTime(order.created_at),
    status: order.status,
    user:
      order.user_id === null
        ? null
        : { id: order.user_id, name: order.user_name ?? '', email: order.user_email ?? '' },
    customer_name: order.customer_name,
    customer_email: order.customer_email,
    contact_number: order.contact_number,
    shipping_address: order.shipping_address,
    note: order.note,
    ...(isStaff && { staff_notes: order.staff_notes }),
    delivery_date: order.delivery_date,
    tracking_number: order.tracking_number,
    items: order.items.map((item) => presentItem(item, apiUrl)),
    currency: order.currency,
    ...presentAmounts(order, order.items),
    payment_method: 'Cash on Delivery',
    payment_status: order.payment_status,
    history: order.events.map((event) => ({
      at: isoTime(event.at),
      status: event.status,
      previous_status: event.previous_status,
      // A username is half of a sign-in.
      by: isStaff ? event.username : null,
    })),
  };
}
