import { storedEarlier, type Order, type OrderItem, type Schemas } from '@asswad/sdk';
import { findClientError } from '../../lib/failures.ts';
import { useReload } from '../../lib/use-reload.ts';
import { api } from '../../providers/api.ts';

/** Makes one call on an order, which is refused unless the order is still at `version`. */
export type SendChange = (version: number, path: { id: number }) => Promise<Order>;

export type OnNewer = (now: Order, isOwnTry: boolean) => void;

type OrderChange = (seen: Order, send: SendChange, onNewer?: OnNewer) => Promise<Order>;

const newsSince = (seen: Order, now: Order): Order['history'] =>
  now.history.slice(seen.history.length);

/**
 * Where the order has changed since it was `seen`, by someone else or by a try whose answer was
 * lost, the error tells what happened, and `onNewer` is given the order to start from next time.
 */
export function useOrderChange(): OrderChange {
  const reload = useReload();
  return async function change(seen, send, onNewer): Promise<Order> {
    const path = { id: seen.id };
    try {
      return await send(seen.version, path);
    } catch (error) {
      const clientError = findClientError(error);
      const stored = storedEarlier(clientError) as Order | undefined;
      if (stored) {
        const saved = newsSince(seen, stored).map(({ text }) => text);
        // The screen already showed that try, so this is a change of its own.
        if (saved.length === 0) return change(seen, send, onNewer);
        onNewer?.(stored, true);
        throw new Error(`Your earlier try was saved: ${saved.join('; ')}.`, { cause: error });
      }
      if (clientError?.status !== 409) throw error;

      const now = await api.get('/orders/{id}/', { path });
      const news = newsSince(seen, now);
      if (news.length === 0) throw error;
      await reload();
      onNewer?.(now, false);
      const told = news.map(({ text, by }) => `${text} (${by ?? 'the customer'})`).join('; ');
      throw new Error(`The order has just changed: ${told}. Check it, then try again.`, {
        cause: error,
      });
    }
  };
}

export const patchOrder =
  (change: Schemas['OrderChange']): SendChange =>
  (version, path) =>
    api.patch('/orders/{id}/', { path, body: { ...change, version } });

export const packLine =
  (item: OrderItem, change: Schemas['ItemChange']): SendChange =>
  (version, { id }) =>
    api.patch('/orders/{id}/items/{item}/', {
      path: { id, item: item.id },
      body: { ...change, version },
    });
