import type { ReactElement } from 'react';
import { LoadedOrder } from '../../entities/order/LoadedOrder.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { OrderCard } from './OrderCard.tsx';

export default function OrderScreen(): ReactElement {
  return (
    <Screen title="Order" back={{ to: '/orders', label: 'Orders' }} width={980}>
      <LoadedOrder>{(order) => <OrderCard key={order.id} order={order} isOpen />}</LoadedOrder>
    </Screen>
  );
}
