import { isPickup, msg, t } from '@asswad/domain';
import type { OrderStatus } from '@asswad/sdk';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isClientError } from '../../lib/api.ts';
import { rich } from '../../lib/rich-text.tsx';
import { orderPath, setGuestOrders, type OrderLink } from '../../stores/guest-orders.ts';
import { useSession } from '../../stores/session.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Link } from '../../ui/Link.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useOrder } from './queries.ts';

const PICKUP_OUTCOMES: Partial<Record<OrderStatus, string>> = {
  shipped: msg('Your order #{id} is ready for pickup.'),
  completed: msg('Your order #{id} was picked up.'),
};
const OUTCOMES: Partial<Record<OrderStatus, string>> = {
  shipped: msg('Your order #{id} is on its way.'),
  completed: msg('Your order #{id} was delivered.'),
  cancelled: msg('Your order #{id} is cancelled.'),
};

export default function LastOrderNotice({ link }: { link: OrderLink }): ReactElement | null {
  const { data: order, error } = useOrder(link.id, link.key);
  const isGuest = useSession(({ user }) => !user);
  if (isClientError(error)) return null;
  const outcome =
    order &&
    (order.is_window_missed
      ? msg('Your order #{id} could not be delivered.')
      : { ...OUTCOMES, ...(isPickup(order) && PICKUP_OUTCOMES) }[order.status]);
  const isNew = order && !outcome;
  return (
    <Notice
      tone={isNew ? 'success' : 'info'}
      actions={
        // Not before the text is whole, which would move them.
        (order ?? error) !== undefined && (
          <>
            <ButtonLink to={orderPath(link)}>{t('View your order')}</ButtonLink>
            <Button
              tone="icon"
              aria-label={t('Hide this notice')}
              onClick={() => setGuestOrders({ last: null })}
            >
              <X size={20} />
            </Button>
          </>
        )
      }
    >
      {isNew ? (
        <>
          <strong>{t('Thank you. We have your order #{id}.', { id: link.id })}</strong>{' '}
          {isPickup(order)
            ? t('Open it to see your prices and pickup time, or to change it.')
            : t('Open it to see your prices and delivery time, or to change it.')}
        </>
      ) : (
        <strong>{t(outcome ?? msg('Your order #{id}.'), { id: link.id })}</strong>
      )}
      {isGuest && (
        <>
          {' '}
          {rich('To keep your orders in one place, <link>create an account</link>.', {
            link: <Link to="/register" />,
          })}
        </>
      )}
    </Notice>
  );
}
