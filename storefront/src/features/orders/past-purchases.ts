import { MAX_ORDER_LINES, toLineKey, type Wishes } from '@asswad/domain';
import { pageRange, unwrap, type Order, type OrderItem } from '@asswad/sdk';
import { isClientError, shop } from '../../lib/api.ts';
import { ALWAYS_FRESH, useQuery, type Loaded } from '../../lib/use-query.ts';
import { useGuestOrders, type OrderLink } from '../../stores/guest-orders.ts';
import { useSession } from '../../stores/session.ts';

const LATEST_ORDERS = 20;

/** As it was ordered: without what the shop cut, or sent in its place. */
export function listAskedFor({
  items,
}: Order): (Omit<OrderItem, 'choices'> & { choices: number[] })[] {
  const asked = items.filter(({ instead_of }) => instead_of === null);
  return (asked.length > 0 ? asked : items).map((item) => ({
    ...item,
    quantity: item.ordered_quantity,
    choices: item.choice_ids,
  }));
}

export interface Purchase extends Wishes {
  product: number;
  /** The one that was bought last. */
  attribute: number | null;
  /** How many orders hold it. */
  times: number;
}

/** From orders with the newest first. The most often bought comes first, and then the latest. Each cut counts by itself. */
export function countPurchases(orders: Order[]): Purchase[] {
  const purchases = new Map<string, Purchase>();
  for (const order of orders) {
    const byKey = listAskedFor(order).map(
      (item) => [toLineKey({ product: item.product, choices: item.choices }), item] as const,
    );
    for (const [key, { product, attribute, choices, note }] of new Map(byKey)) {
      const known = purchases.get(key) ?? { product, attribute, choices, note, times: 0 };
      purchases.set(key, { ...known, times: known.times + 1 });
    }
  }
  return [...purchases.values()].sort((a, b) => b.times - a.times).slice(0, MAX_ORDER_LINES);
}

/** A link that has run out counts as no order. */
async function fetchByLink({ id, key }: OrderLink): Promise<Order[]> {
  try {
    return [
      await unwrap(shop().guest.GET('/orders/{id}/', { params: { path: { id }, query: { key } } })),
    ];
  } catch (error) {
    if (isClientError(error)) return [];
    throw error;
  }
}

/** A customer's latest orders and those placed on this device as a guest, the newest first. None is cancelled, or for an occasion. */
export function usePastOrders(): Loaded<Order[]> {
  const [{ user, status }, { recent }] = [useSession(), useGuestOrders()];
  async function request(): Promise<Order[]> {
    const query = { range: pageRange(1, LATEST_ORDERS), filter: { mine: true } };
    const own = user ? unwrap(shop().api.GET('/orders/', { params: { query } })) : [];
    const all = (await Promise.all([own, ...recent.map(fetchByLink)])).flat();
    return [...new Map(all.map((order) => [order.id, order])).values()]
      .filter((order) => order.status !== 'cancelled' && !order.occasion)
      .sort((a, b) => b.id - a.id);
  }
  return useQuery(
    status !== 'loading' && { key: ['past-orders', user?.id, recent], request },
    ALWAYS_FRESH,
  );
}
