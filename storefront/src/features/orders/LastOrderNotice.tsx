import { isPickup } from '@asswad/domain';
import type { OrderStatus } from '@asswad/sdk';
import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { isClientError } from '../../lib/api.ts';
import { orderPath, setGuestOrders, type OrderLink } from '../../stores/guest-orders.ts';
import { useSession } from '../../stores/session.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Link } from '../../ui/Link.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { useOrder } from './queries.ts';

const PICKUP_OUTCOMES: Partial<Record<OrderStatus, string>> = {
  shipped: 'is ready for pickup',
  completed: 'was picked up',
};
const OUTCOMES: Partial<Record<OrderStatus, string>> = {
  shipped: 'is on its way',
  completed: 'was delivered',
  cancelled: 'is cancelled',
};

export function LastOrderNotice({ link }: { link: OrderLink }): ReactElement | null {
  const { data: order, error } = useOrder(link.id, link.key);
  const isGuest = useSession(({ user }) => !user);
  if (isClientError(error)) return null;
  const outcome =
    order &&
    (order.is_window_missed
      ? 'could not be delivered'
      : { ...OUTCOMES, ...(isPickup(order) && PICKUP_OUTCOMES) }[order.status]);
  const isNew = order && !outcome;
  return (
    <Notice
      tone={isNew ? 'success' : 'info'}
      actions={
        // Not before the text is whole, which would move them.
        (order ?? error) !== undefined && (
          <>
            <ButtonLink to={orderPath(link)}>View your order</ButtonLink>
            <Button
              tone="icon"
              aria-label="Hide this notice"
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
          <strong>Thank you. We have your order #{link.id}.</strong> Open it to see your prices and{' '}
          {order.fulfilment} time, or to change it.
        </>
      ) : (
        <strong>
          Your order #{link.id}
          {outcome && ` ${outcome}`}.
        </strong>
      )}
      {isGuest && (
        <>
          {' '}
          To keep your orders in one place, <Link to="/register">create an account</Link>.
        </>
      )}
    </Notice>
  );
}
