import { formatDate, formatTime, isOpen, msg, t } from '@asswad/domain';
import type { Queryable } from '../../db/database.ts';
import { badField } from '../../lib/http-errors.ts';
import { cachedWallClock } from '../../lib/zoned-time.ts';
import type { Context } from '../context.ts';
import { readSettings, type Settings } from '../settings/settings.ts';
import { changeableUntil, isChangeable } from './access.ts';
import { describeArrival, mailCustomer } from './order-mail.ts';
import type { WholeOrder } from './order.ts';
import { requireOrder } from './queries.ts';
import { describePaying } from './wording.ts';

/** Empty once it is too late. */
export function describeChangeable(
  order: WholeOrder,
  { clock }: Context,
  { time_zone }: Settings,
): string {
  const { date, time } = cachedWallClock(changeableUntil(order), time_zone);
  return isChangeable(order, clock())
    ? t('You can change or cancel it on its page until {time} on {date}.', {
        time: formatTime(time),
        date: formatDate(date),
      })
    : '';
}

export function queueConfirmation(
  db: Queryable,
  context: Context,
  order: WholeOrder,
  settings: Settings,
): Promise<void> {
  return mailCustomer(db, context, settings, order, () => ({
    kind: 'confirmation',
    subject: t('Your {shop} order #{id}', { shop: settings.shop_name, id: order.id }),
    heading: t('Thank you, {name}.', { name: order.customer_name }),
    paragraphs: [
      isOpen(order)
        ? `${describeArrival(order, true)} ${describePaying(order, settings)}`.trim()
        : t(
            order.status === 'cancelled'
              ? msg('Order #{id} is cancelled.')
              : msg('Order #{id} is completed.'),
            { id: order.id },
          ),
      describeChangeable(order, context, settings),
    ],
    showsOrder: true,
  }));
}

export async function resendConfirmation(
  db: Queryable,
  context: Context,
  orderId: number,
): Promise<void> {
  const order = await requireOrder(db, orderId);
  if (!order.customer_email)
    throw badField('orderId', 'no_email', 'This order has no e-mail address.');
  await queueConfirmation(db, context, order, await readSettings(db));
}
