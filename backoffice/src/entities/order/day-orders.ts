import { isPickup } from '@asswad/domain';
import { type operations, type Order, type Schemas } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../../providers/api.ts';

type Filter = NonNullable<operations['listOrders']['parameters']['query']>['filter'];

/** All that match, oldest first. Its key has them refreshed along with the other orders. */
export function useOrders(filter: Filter | false): UseQueryResult<Order[]> {
  return useQuery({
    queryKey: ['orders', 'all', filter],
    enabled: filter !== false,
    queryFn: () => api.all('/orders/', { query: { filter: filter || {}, sort: ['id', 'ASC'] } }),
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

const getPlace = ({ stop_position }: Order): number => stop_position ?? Number.MAX_SAFE_INTEGER;

export const byPostalCode = (a: Order, b: Order): number =>
  (a.postal_code ?? 'ZZZ').localeCompare(b.postal_code ?? 'ZZZ', 'en') || a.id - b.id;

/** By window and driver, then as they were dragged, and otherwise by postal code. Where nobody has a driver, as they came. */
export const inRunOrder = (orders: Order[]): Order[] =>
  [...orders].sort(
    (a, b) =>
      a.delivery_window - b.delivery_window ||
      (a.driver ?? 0) - (b.driver ?? 0) ||
      (a.driver ? getPlace(a) - getPlace(b) || byPostalCode(a, b) : 0),
  );
