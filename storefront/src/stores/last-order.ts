import { create } from 'zustand';
import { fieldsOf, isId, stored } from '../lib/storage.ts';

/** A guest has no order history, so the way back to their last order is kept until they dismiss it. */
export interface OrderLink {
  id: number;
  key: string;
}

const storage = stored('last_order', (found): OrderLink | null => {
  const { id, key } = fieldsOf(found);
  return isId(id) && typeof key === 'string' ? { id, key } : null;
});

export const useLastOrder = create<{ order: OrderLink | null }>(() => ({ order: storage.read() }));

storage.watch((order) => {
  useLastOrder.setState({ order });
});

export function setLastOrder(order: OrderLink | null): void {
  storage.write(order && { id: order.id, key: order.key });
  useLastOrder.setState({ order: storage.read() });
}

/** In the fragment, the key reaches no server's log and no referrer. */
export const pathOf = ({ id, key }: OrderLink): string => `/orders/${id}#key=${key}`;
