// How lines and sums read, the same on screen, in mail and on the invoice.
import {
  balanceDue,
  chargedTaxes,
  depositDue,
  dueBy,
  formatCents,
  formatDecimal,
  formatHours,
  formatWindow,
  getLanguage,
  getTransferAddress,
  isEstimate,
  isPickup,
  t,
  toPaymentReference,
  type ChargedTax,
  type OrderTotals,
} from '@asswad/domain';
import { memoize } from '../../lib/collections.ts';
import type { Settings } from '../settings/settings.ts';
import type { DeliveryTimes } from './events.ts';
import type { WholeOrder } from './order.ts';

export const taxLabel = ({ name, rate }: ChargedTax): string =>
  t('{name} {rate}%', { name: t(name), rate: formatDecimal(rate) });

export const formatDelivery = memoize(
  ({ delivery_date, window_from, window_to }: DeliveryTimes): string =>
    formatWindow({ date: delivery_date, label: formatHours(window_from, window_to) }),
  ({ delivery_date, window_from, window_to }) =>
    [getLanguage(), delivery_date, window_from, window_to].join(),
);

/** What stands between the lines and the total. */
export function listCharges(totals: OrderTotals): [label: string, cents: number][] {
  const charges: [string, number][] = [
    [t('Discount'), -totals.discount],
    [t('Delivery fee'), totals.shipping_fee],
  ];
  return [
    [t('Subtotal'), totals.subtotal],
    ...charges.filter(([, cents]) => cents !== 0),
    ...chargedTaxes(totals).map((tax): [string, number] => [taxLabel(tax), tax.amount]),
  ];
}

/** With each value on a line of its own, to be copied. */
export function describeTransfer(
  order: WholeOrder,
  settings: Settings,
  cents = dueBy(order, 'etransfer'),
): string {
  return [
    t('Please send an Interac e-Transfer.'),
    t('To: {address}', { address: getTransferAddress(settings) }),
    t('Amount: {amount}', { amount: formatCents(cents) }),
    t('Message: {reference}', { reference: toPaymentReference(order.id) }),
  ].join('\n');
}

export function describeDeposit(order: WholeOrder, settings: Settings): string {
  const cents = depositDue(order);
  const asked = t('A deposit of {amount} holds your place.', { amount: formatCents(cents) });
  if (order.pay_by === 'etransfer') return `${asked}\n${describeTransfer(order, settings, cents)}`;
  return `${asked} ${settings.payment_methods.includes('etransfer') ? t('Please pay it at the shop, or by Interac e-Transfer to {address} with the message {reference}.', { address: getTransferAddress(settings), reference: toPaymentReference(order.id) }) : t('Please pay it at the shop.')}`;
}

/** How an order will be paid, said before it is packed. */
export function describePaying(order: WholeOrder, settings: Settings): string {
  if (order.pay_by === 'account') return t('It goes on your account.');
  if (depositDue(order) > 0) return describeDeposit(order, settings);
  if (order.pay_by === 'cash')
    return isPickup(order) ? t('You pay cash at the counter.') : t('You pay cash at the door.');
  if (order.pay_by === 'card')
    return isPickup(order)
      ? t('You pay by card at the counter.')
      : t('You pay by card at the door.');
  if (isEstimate(order.items))
    return t(
      'You pay by Interac e-Transfer. Please wait with it until we have sent you the final amount.',
    );
  return balanceDue(order) > 0 ? `\n${describeTransfer(order, settings)}` : describeRefund(order);
}

export function describeRefund(order: WholeOrder): string {
  const cents = -balanceDue(order);
  if (cents <= 0) return '';
  return order.pay_by === 'account'
    ? t('{amount} stays on your account as credit.', { amount: formatCents(cents) })
    : t('We owe you {amount}, and will pay it back.', { amount: formatCents(cents) });
}

/** What is left to do about the money, once the amount is known. */
export function describeDue(order: WholeOrder, settings: Settings): string {
  const balance = balanceDue(order);
  if (balance <= 0) return describeRefund(order) || t('There is nothing left to pay.');
  return order.pay_by === 'cash'
    ? t('Please have {amount} ready in cash.', { amount: formatCents(balance) })
    : describePaying(order, settings);
}
