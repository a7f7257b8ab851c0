import { isPickup } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import { eachRow, type Order, type operations } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useShop } from '../../providers/shop.ts';

type Filter = NonNullable<operations['listOrders']['parameters']['query']>['filter'];

/** All that match, oldest first. Its key has them refreshed along with the other orders. */
export function useOrders(filter: Filter | false): UseQueryResult<Order[]> {
  const { api } = useShop();
  return useQuery({
    queryKey: ['orders', 'all', filter],
    enabled: filter !== false,
    async queryFn() {
      const orders: Order[] = [];
      const rows = eachRow((range) =>
        api.GET('/orders/', {
          params: { query: { filter: filter || {}, range, sort: ['id', 'ASC'] } },
        }),
      );
      for await (const order of rows) orders.push(order);
      return orders;
    },
  });
}

export interface Run {
  id: number;
  fulfilment: Schemas['Fulfilment'];
  label: string;
  orders: Order[];
}

/** The orders of each window, earliest first. A cancelled one stays only if it was packed or paid. */
export function groupByWindow(orders: Order[]): Run[] {
  const runs = new Map<string, Run>();
  for (const order of orders) {
    const isUntouched = order.balance_due === '0.00' && !order.items.some((item) => item.is_packed);
    if (order.status === 'cancelled' && isUntouched) continue;
    const { delivery_window: id, fulfilment } = order;
    const [key, label] = [
      `${id} ${fulfilment}`,
      `${isPickup(order) ? 'Pickup ' : ''}${order.window_label}`,
    ];
    runs.set(key, { id, fulfilment, label, orders: [...(runs.get(key)?.orders ?? []), order] });
  }
  return [...runs.values()].sort((a, b) => a.id - b.id);
}
