import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { pathOf, setLastOrder, useLastOrder } from '../../stores/last-order.ts';
import { useSession } from '../../stores/session.ts';
import { Button, ButtonLink } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';

export function LastOrderNotice(): ReactElement | null {
  const { order } = useLastOrder();
  const isGuest = useSession(({ user }) => !user);
  if (!order) return null;
  return (
    <Notice
      tone="success"
      actions={
        <>
          <ButtonLink to={pathOf(order)}>View your order</ButtonLink>
          <Button tone="icon" aria-label="Hide this notice" onClick={() => setLastOrder(null)}>
            <X size={20} />
          </Button>
        </>
      }
    >
      <strong>Thank you. We have your order #{order.id}.</strong> Open it to see your prices and
      delivery time, or to change it.
      {isGuest && (
        <>
          {' '}
          To keep your orders in one place, <Link to="/register">create an account</Link>.
        </>
      )}
    </Notice>
  );
}
