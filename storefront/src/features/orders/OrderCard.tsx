import { formatMoney, isPickup, t } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { CalendarClock, ChevronDown, Truck } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { rich } from '../../lib/rich-text.tsx';
import { useSettings } from '../../lib/use-settings.ts';
import { formatOrderWindow } from '../../lib/windows.ts';
import { Button, ButtonLink, ButtonRow } from '../../ui/Button.tsx';
import { Link } from '../../ui/Link.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Picture } from '../../ui/Picture.tsx';
import { BuyAgainButton } from './BuyAgainButton.tsx';
import { InvoiceButtons } from './InvoiceButtons.tsx';
import styles from './OrderCard.module.css';
import { OrderFacts } from './OrderFacts.tsx';
import { OrderLines } from './OrderLines.tsx';
import { StatusBadge } from './StatusBadge.tsx';
import { TransferNotice } from './TransferNotice.tsx';
import { formatMoment } from './format-moment.ts';

const MAX_PICTURES = 3;

/** One order in the history. */
export function OrderCard({
  order,
  startsOpen = false,
  path = `/orders/${order.id}`,
}: {
  order: Order;
  /** A guest's has the order's key. */
  path?: string;
  startsOpen?: boolean;
}): ReactElement {
  const [isOpen, setOpen] = useState(startsOpen);
  const timeZone = useSettings()?.time_zone;
  const unpictured = order.items.length - MAX_PICTURES;
  return (
    <article aria-label={t('Order #{id}', { id: order.id })}>
      <Panel>
        <div className={styles.row}>
          <div>
            <h2 className={styles.number}>
              <Link to={path}>{t('Order #{id}', { id: order.id })}</Link>
            </h2>
            <p className={styles.placed}>{formatMoment(order.created_at, timeZone)}</p>
          </div>
          <StatusBadge status={order.status} fulfilment={order.fulfilment} />
        </div>
        {order.status !== 'cancelled' && (
          <p className={styles.window}>
            <CalendarClock size={20} />{' '}
            {order.is_window_missed
              ? t('A new delivery time is to be arranged')
              : isPickup(order)
                ? t('Pickup on {window}', { window: formatOrderWindow(order) })
                : formatOrderWindow(order)}
          </p>
        )}
        <TransferNotice order={order} />
        {isOpen ? (
          <>
            <OrderLines order={order} />
            <ButtonRow>
              <InvoiceButtons order={order} />
            </ButtonRow>
            <OrderFacts order={order} />
          </>
        ) : (
          <div className={styles.row}>
            <div className={styles.pictures}>
              {order.items.slice(0, MAX_PICTURES).map(({ id, image, name }) => (
                <Picture key={id} src={image} alt={name} />
              ))}
              {unpictured > 0 && `+${unpictured}`}
            </div>
            <strong className={styles.total}>
              {order.is_estimate
                ? rich('<small>about </small>{amount}', {
                    small: <small className="soft" />,
                    amount: formatMoney(order.total_amount),
                  })
                : formatMoney(order.total_amount)}
            </strong>
          </div>
        )}
        <div className={styles.actions}>
          <Button tone="quiet" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? t('Hide details') : t('Show details')} <ChevronDown size={18} />
          </Button>
          {order.status === 'completed' && <BuyAgainButton order={order} />}
          {order.is_changeable && (
            <ButtonLink tone="secondary" to={path}>
              {t('Change order')}
            </ButtonLink>
          )}
          {order.status === 'shipped' && (
            <ButtonLink to={path}>
              {isPickup(order) ? (
                t('Pickup details')
              ) : (
                <>
                  <Truck size={18} /> {t('Track Package')}
                </>
              )}
            </ButtonLink>
          )}
        </div>
      </Panel>
    </article>
  );
}
