import type { Order, OrderItem, Settings } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { html, type Html } from '../../lib/html.ts';
import { spokenDate } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import { button, inLayout } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { readSettings, SHOP_NAME } from '../settings/settings.ts';
import { presentOrder, type WholeOrder } from './present.ts';
import { requireOrder } from './queries.ts';
import { labelOf } from './stock.ts';

const ESTIMATE_NOTE = 'Some items have no price yet, so the total leaves them out for now.';

const dollars = (amount: string | null): string =>
  amount === null ? 'To be priced' : `$${amount}`;

const quantityOf = ({ quantity, price }: OrderItem): string =>
  price === null ? `Quantity ${quantity}` : `${quantity} × ${dollars(price)}`;

function sumsOf(order: Order): [label: string, amount: string][] {
  const charged = (label: string, amount: string): [string, string][] =>
    amount === '0.00' ? [] : [[label, dollars(amount)]];
  return [
    ['Subtotal', dollars(order.subtotal)],
    ...charged('Delivery fee', order.shipping_fee),
    ...charged('Discount', order.discount),
  ];
}

const totalLabel = (order: Order): string =>
  `${order.is_estimate ? 'Estimated total' : 'Total'} (${order.currency})`;

function asText(order: Order, link: string): string {
  const paragraphs = [
    `Thank you, ${order.customer_name}.`,
    `Order #${order.id} comes on ${spokenDate(order.delivery_date)}. You pay cash at the door.`,
    order.items
      .map((item) => `${labelOf(item)}\n  ${quantityOf(item)}: ${dollars(item.line_total)}`)
      .join('\n'),
    [...sumsOf(order), [totalLabel(order), dollars(order.total_amount)]]
      .map((sum) => sum.join(': '))
      .join('\n'),
    order.is_estimate ? ESTIMATE_NOTE : '',
    `Delivery address:\n${order.shipping_address}\n${order.contact_number}`,
    order.note && `Your note: ${order.note}`,
    `View your order: ${link}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

function asHtml(order: Order, link: string): Html {
  const row = (label: Html | string, amount: string, style: string): Html =>
    html`<tr>
      <td style="${style}">${label}</td>
      <td style="${style};text-align:right;white-space:nowrap">${amount}</td>
    </tr>`;
  const itemRow = (item: OrderItem): Html =>
    row(
      html`<bdi>${labelOf(item)}</bdi><br /><span style="color:#59635c">${quantityOf(item)}</span>`,
      dollars(item.line_total),
      'padding:10px 0;border-bottom:1px solid #e7e0d2',
    );
  const typed = (text: string): Html =>
    html`<span dir="auto" style="white-space:pre-line">${text}</span>`;

  return html`<h1 style="font:600 24px Georgia,serif">
      Thank you, <bdi>${order.customer_name}</bdi>.
    </h1>
    <p>
      Order #${order.id} comes on <strong>${spokenDate(order.delivery_date)}</strong>. You pay cash
      at the door.
    </p>
    <table style="width:100%;border-collapse:collapse">
      ${order.items.map(itemRow)}
      ${sumsOf(order).map(([label, amount]) => row(label, amount, 'padding-top:8px'))}
      ${row(totalLabel(order), dollars(order.total_amount), 'padding-top:8px;font-weight:700')}
    </table>
    ${order.is_estimate ? html`<p>${ESTIMATE_NOTE}</p>` : ''}
    <p>
      <strong>Delivery address</strong
      ><br />${typed(order.shipping_address)}<br />${order.contact_number}
    </p>
    ${order.note && html`<p><strong>Your note</strong><br />${typed(order.note)}</p>`}
    ${button('View your order', link)}`;
}

// In the fragment, the key reaches no server's log and no referrer.
export const customersLink = ({ shopUrl }: Context, { id, key }: WholeOrder): string =>
  `${shopUrl}/orders/${id}#key=${key}`;

export async function queueConfirmation(
  db: Queryable,
  context: Context,
  stored: WholeOrder,
  settings: Settings,
): Promise<void> {
  const order = presentOrder(stored, null, context.apiUrl);
  const link = customersLink(context, stored);
  const content = {
    subject: `Your ${SHOP_NAME} order #${order.id}`,
    text: asText(order, link),
    html: asHtml(order, link),
  };
  await queueMail(db, context, {
    ...inLayout(content, settings),
    kind: 'confirmation',
    to: order.customer_email,
    replyTo: settings.email || null,
    orderId: order.id,
  });
}

export async function resendConfirmation(context: Context, orderId: number): Promise<void> {
  const { read, write } = context.db;
  await queueConfirmation(
    write,
    context,
    await requireOrder(read, orderId),
    await readSettings(read),
  );
}
