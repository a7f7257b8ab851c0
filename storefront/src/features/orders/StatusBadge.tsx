import { isPickup } from '@asswad/domain';
import type { ReactElement } from 'react';
import styles from './StatusBadge.module.css';

const LABELS: Record<string, string | undefined> = {
  pending: 'Pending',
  processing: 'Processing',
  shipped: 'Shipped',
  completed: 'Completed',
  cancelled: 'Cancelled',
};

/** A status that this version does not know is shown as it came, in grey. */
export function StatusBadge({
  status,
  fulfilment,
}: {
  status: string;
  fulfilment?: string;
}): ReactElement {
  return (
    <span className={styles.badge} data-status={status}>
      {isPickup({ fulfilment }) && status === 'shipped' ? 'Ready' : (LABELS[status] ?? status)}
    </span>
  );
}
