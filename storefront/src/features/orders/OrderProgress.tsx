import { formatDate, isPickup } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Check } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import styles from './OrderProgress.module.css';

const STEPS = [
  { status: 'pending', label: 'Received' },
  { status: 'processing', label: 'Packing' },
  { status: 'shipped', label: 'On its way', pickup: 'Ready' },
  { status: 'completed', label: 'Delivered', pickup: 'Picked up' },
];

/** `children` go below the steps: the ways to change the order. */
export function OrderProgress({
  order,
  children,
}: {
  order: Order;
  children?: ReactNode;
}): ReactElement {
  if (order.status === 'cancelled') {
    return (
      <Panel title="This order was cancelled">
        <p className="soft">It will not be {isPickup(order) ? 'kept for you' : 'delivered'}.</p>
      </Panel>
    );
  }
  const reached = STEPS.findIndex(({ status }) => status === order.status);
  return (
    <Panel
      title={
        order.status === 'completed' ? (
          `${isPickup(order) ? 'Picked up' : 'Delivered'}. Thank you!`
        ) : order.is_window_missed ? (
          'A new delivery time is to be arranged'
        ) : (
          <>
            {isPickup(order) ? 'Pickup' : 'Delivery'} on {formatDate(order.delivery_date)},{' '}
            <span className="unbroken">{order.window_label}</span>
          </>
        )
      }
    >
      <ol className={styles.steps} aria-label="Progress">
        {STEPS.map(({ status, label, pickup = label }, index) => (
          <li
            key={status}
            data-reached={index <= reached}
            aria-current={index === reached ? 'step' : undefined}
          >
            <span className={styles.dot}>
              {index <= reached && <Check size={16} strokeWidth={3} />}
            </span>
            {isPickup(order) ? pickup : label}
          </li>
        ))}
      </ol>
      {children}
    </Panel>
  );
}
