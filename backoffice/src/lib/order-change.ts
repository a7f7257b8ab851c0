import { unwrap, type Order } from '@asswad/sdk';
import { refusalIn } from './failures.ts';
import { useReload } from './queries.ts';
import { useShop } from './shop.ts';

/** Makes one call on an order, which is refused unless the order is still at `version`. */
export type SendChange = (version: number, path: { id: number }) => Promise<Order>;

type OrderChange = (
  seen: Order,
  send: SendChange,
  onClash?: (now: Order) => void,
) => Promise<Order>;

/** Where someone else has changed the order since it was `seen`, the error tells what they did. */
export function useOrderChange(): OrderChange {
  const [{ api }, reload] = [useShop(), useReload()];
  return async (seen, send, onClash) => {
    const path = { id: seen.id };
    try {
      return await send(seen.version, path);
    } catch (error) {
      if (refusalIn(error)?.conflict?.code !== 'order_changed') throw error;
      const now = await unwrap(api.GET('/orders/{id}/', { params: { path } }));
      await reload();
      onClash?.(now);
      const news = now.history
        .slice(seen.history.length)
        .map(({ text, by }) => `${text} (${by ?? 'the customer'})`);
      throw new Error(`The order has just changed: ${news.join('; ')}. Check it, then try again.`, {
        cause: error,
      });
    }
  };
}
