import { unwrap, type OrderItem, type Schemas } from '@asswad/sdk';
import { useShop } from '../../providers/shop.ts';
import type { SendChange } from './order-change.ts';

export function usePackLine(item: OrderItem): (change: Schemas['ItemChange']) => SendChange {
  const { api } = useShop();
  return (change) =>
    (version, { id }) =>
      unwrap(
        api.PATCH('/orders/{id}/items/{item}/', {
          params: { path: { id, item: item.id } },
          body: { ...change, version },
        }),
      );
}
