interface Order {
  status: string;
}

export const isInShop = ({ status }: Order): boolean =>
  status === 'pending' || status === 'processing';
export const hasLeftShop = ({ status }: Order): boolean =>
  status === 'shipped' || status === 'completed';
export const isOpen = (order: Order): boolean => isInShop(order) || order.status === 'shipped';

/** Whether a payment on its customer's account reaches it. */
export const isBilled = (order: Order & { is_estimate: boolean }): boolean =>
  !isInShop(order) && !(order.status === 'shipped' && order.is_estimate);

export const isPickup = ({ fulfilment }: { fulfilment?: string }): boolean =>
  fulfilment === 'pickup';

/** Where a pickup's status reads otherwise than a delivery's. */
export const PICKUP_STATUSES: Partial<Record<string, string>> = {
  shipped: 'ready',
  completed: 'collected',
};
