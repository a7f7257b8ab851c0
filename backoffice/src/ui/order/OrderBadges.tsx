import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { isOpen } from '../../lib/order-facts.ts';
import { Badge, StatusBadge } from '../Badge.tsx';

export function OrderBadges({ order }: { order: Order }): ReactElement {
  const isUnpaid = order.status === 'completed' && Number(order.balance_due) > 0;
  return (
    <>
      <StatusBadge status={order.status} />
      {order.is_estimate && order.status !== 'cancelled' && <Badge label="Estimate" />}
      {order.needs_call && isOpen(order) && <Badge label="Call first" tone="red" />}
      {isUnpaid && <Badge label={order.payments.length ? 'Partly paid' : 'Unpaid'} tone="red" />}
      {order.balance_due.startsWith('-') && <Badge label="Refund due" tone="red" />}
    </>
  );
}
