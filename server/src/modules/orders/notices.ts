// The short mails about an order: to the shop when it comes in, and to the customer as it moves.
import type { OrderStatus, Settings } from '@asswad/sdk/types';
import type { Trx } from '../../db/database.ts';
import { fromCents } from '../../lib/money.ts';
import { spokenDate } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import { inLayout, note } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { shopsAddress } from '../mail/shops-address.ts';
import { readSettings } from '../settings/settings.ts';
import { customersLink } from './confirmation.ts';
import type { WholeOrder } from './present.ts';
import { labelOf } from './stock.ts';

function totalOf({ total, items }: WholeOrder): string {
  const lacksPrices = items.some(({ price }) => price === null);
  return `$${fromCents(total)}${lacksPrices ? ', plus the items that have no price yet' : ''}`;
}

const NEWS: Partial<
  Record<OrderStatus, (order: WholeOrder) => [headline: string, ...paragraphs: string[]]>
> = {
  shipped: (order) => [
    'is on its way',
    `We are bringing it to:\n${order.shipping_address}`,
    `Please have cash ready. The total is ${totalOf(order)}.`,
    ...(order.tracking_number ? [`Tracking number: ${order.tracking_number}`] : []),
  ],
  completed: () => [
    'is completed',
    'Thank you for shopping with us. If anything is not right, let us know.',
  ],
  cancelled: () => [
    'is cancelled',
    'It will not be delivered. If you did not expect this, let us know.',
  ],
};

export async function tellCustomer(trx: Trx, context: Context, order: WholeOrder): Promise<void> {
  const [headline, ...paragraphs] = NEWS[order.status]?.(order) ?? [];
  if (!headline) return;
  const settings = await readSettings(trx);
  const content = note(`Your order #${order.id} ${headline}`, paragraphs, {
    label: 'View your order',
    link: customersLink(context, order),
  });
  await queueMail(trx, context, {
    ...inLayout(content, settings),
    kind: 'order_status',
    to: order.customer_email,
    replyTo: settings.email || null,
    orderId: order.id,
  });
}

export async function tellShop(
  trx: Trx,
  context: Context,
  order: WholeOrder,
  settings: Settings,
): Promise<void> {
  const to = await shopsAddress(trx, settings);
  if (!to) return;
  const paragraphs = [
    `For ${spokenDate(order.delivery_date)}. The total is ${totalOf(order)}.`,
    order.items.map((item) => `${item.quantity} × ${labelOf(item)}`).join('\n'),
    [order.customer_name, order.contact_number, order.shipping_address].join('\n'),
    ...(order.note ? [`Note: ${order.note}`] : []),
  ];
  const content = note(`New order #${order.id}`, paragraphs, {
    label: 'Open it in the back-office',
    link: `${context.adminUrl}/orders/${order.id}`,
  });
  await queueMail(trx, context, {
    ...inLayout(content, settings),
    kind: 'new_order',
    to,
    replyTo: order.customer_email,
    orderId: order.id,
  });
}
