// What a customer is told of the events of their order.
import {
  balanceDue,
  depositDue,
  dueBy,
  formatCents,
  formatDate,
  isEstimate,
  isInShop,
  isPickup,
  msg,
  t,
} from '@asswad/domain';
import type { Settings } from '../settings/settings.ts';
import { findEvent, type OrderEvent } from './events.ts';
import { describeEvent } from './history.ts';
import { describeArrival } from './order-mail.ts';
import type { WholeOrder } from './order.ts';
import {
  describeDeposit,
  describeDue,
  describePaying,
  describeRefund,
  describeTransfer,
  formatDelivery,
} from './wording.ts';

export const describeTotal = ({ total, items }: WholeOrder): string =>
  t(isEstimate(items) ? msg('The estimated total is {amount}.') : msg('The total is {amount}.'), {
    amount: formatCents(total),
  });

type Story = [headline: string, showsOrder: boolean, ...paragraphs: string[]];

const describeOpenTransfer = (order: WholeOrder, settings: Settings): string =>
  order.pay_by === 'etransfer' ? describePaying(order, settings).trim() : '';

function statusStory(
  order: WholeOrder,
  settings: Settings,
  hasInvoice: boolean,
): Story | undefined {
  if (order.status === 'shipped') {
    const tracking =
      order.tracking_number &&
      t('{label}: {value}', { label: t('Tracking number'), value: order.tracking_number });
    return [
      isPickup(order)
        ? msg('Your order #{id} is ready for pickup')
        : msg('Your order #{id} is on its way'),
      true,
      describeArrival(order),
      `${describeTotal(order)} ${describeDue(order, settings)}`,
      tracking ?? '',
    ];
  }
  if (order.status === 'completed')
    return [
      msg('Your order #{id} is completed'),
      hasInvoice,
      t('Thank you for shopping with us. If anything is not right, let us know.'),
      describeOpenTransfer(order, settings),
    ];
  if (order.status === 'cancelled')
    return [
      msg('Your order #{id} is cancelled'),
      false,
      `${isPickup(order) ? t('It will not be kept for you.') : t('It will not be delivered.')} ${t('If you did not expect this, let us know.')}`,
      describeRefund(order),
    ];
  return undefined;
}

function reminderStory(order: WholeOrder, settings: Settings): Story {
  const takesTransfers = settings.payment_methods.includes('etransfer');
  const due = takesTransfers ? dueBy(order, 'etransfer') : balanceDue(order);
  return [
    msg('Your order #{id} is not fully paid'),
    true,
    `${t('{amount} is still to pay for your order of {date}.', { amount: formatCents(due), date: formatDate(order.delivery_date) })} ${t('If you have just paid it, thank you.')}`,
    takesTransfers
      ? describeTransfer(order, settings)
      : t('Please pay it at the shop, or with your next order.'),
  ];
}

export function chooseStory(
  order: WholeOrder,
  settings: Settings,
  events: OrderEvent[],
): Story | undefined {
  const reminder = findEvent(events, 'order.reminded');
  if (reminder?.is_deposit)
    return [
      msg('Your order #{id} is waiting for its deposit'),
      true,
      describeDeposit(order, settings),
      t('If you have just paid it, thank you.'),
    ];
  if (reminder) return reminderStory(order, settings);
  // The customers of a moved occasion are mailed once, whatever the number of their orders.
  if (findEvent(events, 'order.moved')?.is_with_occasion) return undefined;
  const [invoice, isMoved] = [
    findEvent(events, 'invoice.issued'),
    findEvent(events, 'order.moved') !== undefined,
  ];
  const failure = events.find(({ type }) => type === 'order.delivery_failed');
  if (failure) {
    const next = isMoved
      ? t('We will try again on {window}.', { window: formatDelivery(order) })
      : t('Please contact us to arrange another time.');
    return [msg('Your order #{id} could not be delivered'), false, describeEvent(failure), next];
  }
  const status =
    findEvent(events, 'order.status_changed') &&
    statusStory(order, settings, invoice !== undefined);
  if (status) return status;
  if (findEvent(events, 'order.fulfilment_changed'))
    return [
      isPickup(order)
        ? msg('Your order #{id} is now for pickup')
        : msg('Your order #{id} is now for delivery'),
      true,
      describeArrival(order),
      `${describeTotal(order)} ${isEstimate(order.items) ? describePaying(order, settings) : describeDue(order, settings)}`,
    ];
  if (isMoved)
    return [
      isPickup(order)
        ? msg('Your order #{id} has a new pickup time')
        : msg('Your order #{id} has a new delivery time'),
      false,
      describeArrival(order),
    ];
  if (invoice)
    return [
      invoice.replaces
        ? msg('Your order #{id} has a corrected invoice')
        : msg('Your order #{id} has its invoice'),
      true,
      describeTotal(order),
      describeOpenTransfer(order, settings),
    ];
  const paid = findEvent(events, 'payment.recorded')?.amount ?? 0;
  if (paid > 0 && order.occasion_id && isInShop(order))
    return [
      msg('Your order #{id} has a payment'),
      false,
      t('We have received {amount}, which counts towards your total. Thank you.', {
        amount: formatCents(paid),
      }),
      depositDue(order) > 0 ? describeDeposit(order, settings) : describeArrival(order),
    ];
  const isToTransfer =
    findEvent(events, 'order.pay_by_changed')?.pay_by === 'etransfer' &&
    !isEstimate(order.items) &&
    balanceDue(order) > 0;
  const final = findEvent(events, 'order.amount_final');
  if (final?.replaces !== undefined)
    return [
      msg('Your order #{id} has a new amount'),
      true,
      `${t('The total is now {amount}, in place of {before}.', { amount: formatCents(order.total), before: formatCents(final.replaces) })} ${describeDue(order, settings)}`,
      describeArrival(order),
    ];
  if (final ?? isToTransfer)
    return [
      msg('Your order #{id} has its final amount'),
      true,
      `${describeTotal(order)} ${describeDue(order, settings)}`,
      describeArrival(order),
    ];
  return events.some(({ type, data }) => type === 'order.lines_changed' && !data.is_by_staff)
    ? [
        msg('Your order #{id} is changed'),
        true,
        `${describeArrival(order)} ${describeTotal(order)}`.trim(),
        describeOpenTransfer(order, settings),
      ]
    : undefined;
}
