import type { Order } from '@asswad/sdk';
import { useRef, useState } from 'react';
import { failureText, isRefusal } from '../../../lib/api.ts';
import { isConflict } from '../../../lib/conflicts.ts';
import { firstMessages } from '../../../lib/form.ts';

/** What each way of changing an order is given. */
export interface ChangeProps {
  order: Order;
  /** Fetches the order as it stands now. */
  reload: () => Promise<unknown>;
  onDone: (order: Order, news: string) => void;
  onClose: () => void;
}

interface OrderChange {
  isSending: boolean;
  failure: string | undefined;
  send: (change: () => Promise<void>) => void;
}

function explain(error: unknown): string {
  if (isConflict(error, 'order_changed'))
    return 'This order has changed since you opened it. Please check it, and save again if your change is not in it.';
  if (isRefusal(error) && error.status === 403) return error.message;
  return Object.values(firstMessages(error))[0] ?? failureText(error);
}

/** After a refusal, `reload` runs first, so that the message stands beside what is true now. */
export function useOrderChange(reload: () => Promise<unknown>): OrderChange {
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  // State would be too slow to stop the second of two taps.
  const isBusy = useRef(false);

  async function send(change: () => Promise<void>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSending(true);
    setFailure(undefined);
    try {
      await change();
    } catch (error) {
      if (isRefusal(error)) await reload();
      setFailure(explain(error));
    }
    isBusy.current = false;
    setSending(false);
  }
  return { isSending, failure, send: (change) => void send(change) };
}
