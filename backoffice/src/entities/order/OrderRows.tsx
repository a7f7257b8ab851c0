import { formatMoney } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { useShopTime } from '../shop/shop-time.ts';
import { StatusBadge } from './StatusBadge.tsx';

export const orderTitle = (id: number, customer: string): ReactElement => (
  <>
    #{id} <bdi>{customer}</bdi>
  </>
);

export function OrderRows({ orders }: { orders: Order[] }): ReactElement {
  const { shortMoment } = useShopTime();
  const rows = orders.map((order) => ({
    to: `/orders/${order.id}`,
    title: orderTitle(order.id, order.customer_name),
    text: shortMoment(order.created_at),
    end: (
      <>
        <div>{formatMoney(order.total_amount)}</div>
        <StatusBadge status={order.status} />
      </>
    ),
  }));
  return <LinkRows rows={rows} />;
}
