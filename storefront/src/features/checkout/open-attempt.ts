// Tries at placing an order whose answers never came.
import { NetworkError, unwrap, type NewOrder, type Order } from '@asswad/sdk';
import { shop } from '../../lib/api.ts';
import { fieldsOf, stored } from '../../lib/storage.ts';

interface Try {
  body: NewOrder;
  sentAt: number;
}

/** The tries share one key, so the server takes at most one of them. */
export interface Attempt {
  key: string;
  tries: Try[];
  /** A key belongs to its caller, so every try must come from the same one. */
  isSignedIn: boolean;
}

export type Placed = Try & { order: Order };

// As long as the server keeps a key.
const ATTEMPT_LASTS = 7 * 24 * 60 * 60_000;
const ANSWER_TAKES_AT_MOST = 30_000;

export const openAttempt = stored('checkout_attempt', (found): Attempt | null => {
  const { key, tries } = fieldsOf(found);
  const isRecent = (each: unknown): boolean =>
    Date.now() - Number(fieldsOf(each).sentAt) < ATTEMPT_LASTS;
  return typeof key === 'string' && Array.isArray(tries) && tries.some(isRecent)
    ? (found as Attempt)
    : null;
});

/** Gives up on a request that hangs, as on one that was dropped. */
export async function inTime<Answer>(
  send: (signal: AbortSignal) => Promise<Answer>,
): Promise<Answer> {
  const patience = new AbortController();
  const timer = setTimeout(
    () => patience.abort(new NetworkError('No answer in time')),
    ANSWER_TAKES_AT_MOST,
  );
  try {
    return await send(patience.signal);
  } finally {
    clearTimeout(timer);
  }
}

/** Asks whether any of the tries was placed, and places nothing. */
export async function findPlaced({ key, tries, isSignedIn }: Attempt): Promise<Placed | undefined> {
  if (isSignedIn && !shop().hasSession()) return undefined;
  const client = isSignedIn ? shop().api : shop().guest;
  for (const each of tries) {
    const result = await inTime((signal) =>
      client.POST('/orders/lookup/', {
        params: { header: { 'Idempotency-Key': key } },
        body: each.body,
        signal,
      }),
    );
    if (![400, 404].includes(result.response.status))
      return { ...each, order: await unwrap(result) };
  }
  return undefined;
}
