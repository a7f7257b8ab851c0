import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { useParams } from 'react-router-dom';
import { refusalIn } from '../../lib/failures.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { OrderCard } from './OrderCard.tsx';

export function OrderScreen(): ReactElement {
  const query = useGetOne<Order>('orders', { id: Number(useParams().id) || 0 });
  return (
    <Screen title="Order" back={{ to: '/orders', label: 'Orders' }} width={980}>
      <Loaded
        query={query}
        failure={refusalIn(query.error)?.message ?? 'Failed to fetch the order.'}
      >
        {(order: Order) => <OrderCard key={order.id} order={order} isOpen />}
      </Loaded>
    </Screen>
  );
}
