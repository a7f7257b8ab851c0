import { NetworkError, unwrap, type Order, type Schemas } from '@asswad/sdk';
import { useRef } from 'react';
import { useGetIdentity } from 'react-admin';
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

const UNANSWERED =
  'No answer came, so it may or may not be saved. Try again: it is not done twice.';

/** Where someone else has changed the order since it was `seen`, the error tells what they did. */
export function useOrderChange(): OrderChange {
  const [{ api }, reload, { identity }] = [useShop(), useReload(), useGetIdentity()];
  const unanswered = useRef<Order>(undefined);
  return async (seen, send, onClash) => {
    const path = { id: seen.id };
    try {
      const changed = await send(seen.version, path);
      unanswered.current = undefined;
      return changed;
    } catch (error) {
      const refusal = refusalIn(error);
      if (!refusal) unanswered.current = seen;
      if (error instanceof NetworkError) throw new Error(UNANSWERED, { cause: error });
      const isRetry = unanswered.current === seen && refusal?.status === 409;
      if (refusal?.conflict?.code !== 'order_changed' && !isRetry) throw error;

      const now = await unwrap(api.GET('/orders/{id}/', { params: { path } }));
      const news = now.history.slice(seen.history.length);
      unanswered.current = undefined;
      // The try that got no answer went through.
      if (isRetry && news[0] && news[0].by === identity?.username) return now;
      if (news.length === 0) throw error;
      await reload();
      onClash?.(now);
      const told = news.map(({ text, by }) => `${text} (${by ?? 'the customer'})`).join('; ');
      throw new Error(`The order has just changed: ${told}. Check it, then try again.`, {
        cause: error,
      });
    }
  };
}

export function useOrderPatch(): (change: Schemas['OrderChange']) => SendChange {
  const { api } = useShop();
  return (change) => (version, path) =>
    unwrap(api.PATCH('/orders/{id}/', { params: { path }, body: { ...change, version } }));
}
