// Sends an order so that it is placed at most once, whatever is tapped twice, lost or reloaded.
import { ApiError, unwrap, type NewOrder, type Order } from '@asswad/sdk';
import { isRefusal, shop } from '../../lib/api.ts';
import { fieldsOf, stored } from '../../lib/storage.ts';

/** Tries whose answers never came. They share one key, so the server takes only one of them. */
interface OpenAttempt {
  key: string;
  bodies: NewOrder[];
  startedAt: number;
  /** A key belongs to its caller, so every try must come from the same one. */
  isSignedIn: boolean;
}

// After this long, the same groceries again are meant as a new order.
const ATTEMPT_LASTS = 12 * 60 * 60 * 1000;

const openAttempt = stored('checkout_attempt', (found): OpenAttempt | null => {
  const { key, bodies, startedAt } = fieldsOf(found);
  const isWhole = typeof key === 'string' && Array.isArray(bodies) && typeof startedAt === 'number';
  return isWhole && Date.now() - startedAt < ATTEMPT_LASTS ? (found as OpenAttempt) : null;
});

export interface Sent {
  order: Order;
  /** An earlier try had gone through, so the order is as it was then and not as it was sent now. */
  wasPlacedEarlier: boolean;
}

// Unlike randomUUID, this also works on a page served over plain HTTP.
const newKey = (): string => crypto.getRandomValues(new Uint32Array(4)).join('-').padEnd(16, '0');

const isKeyReused = (error: unknown): boolean =>
  error instanceof ApiError && error.conflict?.code === 'key_reused';

export const hasOpenAttempt = (): boolean => openAttempt.read() !== null;

function post({ key, isSignedIn }: OpenAttempt, body: NewOrder): Promise<Order> {
  const call = { params: { header: { 'Idempotency-Key': key } }, body };
  return unwrap(
    isSignedIn ? shop().api.POST('/orders/', call) : shop().guest.POST('/place_order/', call),
  );
}

/** The key is spent, so sending an earlier try again can only give back the order that it placed. */
async function findPlacedOrder(attempt: OpenAttempt): Promise<Order> {
  for (const body of attempt.bodies) {
    try {
      return await post(attempt, body);
    } catch (error) {
      if (!isKeyReused(error) && !(isRefusal(error) && error.status === 400)) throw error;
    }
  }
  openAttempt.write(null);
  throw new Error('An earlier try was placed, and its order cannot be found.');
}

export async function sendOrder(body: NewOrder): Promise<Sent> {
  const earlier = openAttempt.read();
  const attempt = earlier ?? {
    key: newKey(),
    bodies: [],
    startedAt: Date.now(),
    isSignedIn: shop().hasSession(),
  };
  const others = attempt.bodies.filter((each) => JSON.stringify(each) !== JSON.stringify(body));
  // Written first: the page may be gone before the answer comes.
  openAttempt.write({ ...attempt, bodies: [...others, body] });

  let sent: Sent;
  try {
    sent = { order: await post(attempt, body), wasPlacedEarlier: false };
  } catch (error) {
    if (isRefusal(error)) openAttempt.write(earlier);
    if (!isKeyReused(error)) throw error;
    sent = { order: await findPlacedOrder(attempt), wasPlacedEarlier: true };
  }
  openAttempt.write(null);
  return sent;
}
