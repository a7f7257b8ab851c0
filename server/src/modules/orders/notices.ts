// The mail that an order's events call for. What staff do while packing waits for the mail that it has shipped.
import { balanceDue, formatCents, formatOrderedLine, isPickup, t } from '@asswad/domain';
import { appendEvents, type NewEvent } from '../../db/events.ts';
import { isSameAddress } from '../../lib/contacts.ts';
import { inLayout, note } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { shopsAddress } from '../mail/shops-address.ts';
import { queueConfirmation } from './confirmation.ts';
import { findEvent, type OrderEvent } from './events.ts';
import { describeEvent } from './history.ts';
import { mailCustomer } from './order-mail.ts';
import type { Change, WholeOrder } from './order.ts';
import { formatDelivery } from './wording.ts';
import { chooseStory, describeTotal } from './customer-news.ts';

type Within = Pick<Change, 'trx' | 'context' | 'settings'>;

async function tellShop(
  { trx, context, settings }: Within,
  order: WholeOrder,
  subject: string,
  paragraphs: string[],
): Promise<void> {
  const to = await shopsAddress(trx, settings);
  if (!to) return;
  const content = note(subject, paragraphs.filter(Boolean), {
    label: 'Open it in the back-office',
    link: `${context.adminUrl}/orders/${order.id}`,
  });
  await queueMail(trx, context, {
    ...inLayout(content, settings, context.apiUrl),
    kind: 'new_order',
    to,
    replyTo: order.customer_email || null,
    orderId: order.id,
  });
}

async function queueMailAbout(
  within: Within,
  order: WholeOrder,
  events: OrderEvent[],
): Promise<void> {
  const { trx, context, settings } = within;
  const placed = findEvent(events, 'order.placed');
  const hasNewAddress = events.some(
    ({ type, data }) =>
      type === 'order.contact_corrected' &&
      data.field === 'customer_email' &&
      !isSameAddress(data.from, data.to),
  );
  if (placed || hasNewAddress) await queueConfirmation(trx, context, order, settings);

  if (!placed)
    await mailCustomer(trx, context, settings, order, () => {
      const story = chooseStory(order, settings, events);
      if (!story) return undefined;
      const [headline, showsOrder, ...paragraphs] = story;
      const invoice = findEvent(events, 'invoice.issued')?.number;
      if (invoice) paragraphs.push(t('Invoice {number} is attached.', { number: invoice }));
      return { subject: t(headline, { id: order.id }), paragraphs, showsOrder, invoice };
    });

  if (placed ? placed.is_by_phone : events.some(({ data }) => data.is_by_staff)) return;
  const summary = `For ${isPickup(order) ? 'pickup on ' : ''}${formatDelivery(order)}. ${describeTotal(order)}`;
  if (placed) {
    return tellShop(within, order, `New order #${order.id}`, [
      summary,
      order.items.map((item) => formatOrderedLine(item)).join('\n'),
      [order.customer_name, order.contact_number, order.shipping_address].join('\n').trim(),
      order.note && `Note: ${order.note}`,
    ]);
  }
  const verb = order.status === 'cancelled' ? 'cancelled' : 'changed';
  await tellShop(within, order, `The customer ${verb} order #${order.id}`, [
    ...events.map((event) => describeEvent(event).replace(/\.?$/, '.')),
    summary,
    balanceDue(order) < 0 ? `${formatCents(-balanceDue(order))} is to be refunded.` : '',
  ]);
}

/** Stores new events, and in the same transaction the mail that follows from them. `order` is as they leave it. */
export async function publishEvents(
  within: Within,
  order: WholeOrder,
  events: OrderEvent[],
  earlier: NewEvent[] = [],
): Promise<void> {
  const own = events.map((event) => ({ order_id: order.id, ...event }));
  await appendEvents(within.trx, [...earlier, ...own]);
  await queueMailAbout(within, order, events);
}
