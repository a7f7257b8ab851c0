// Photos on their way to the shop. They are kept on the phone until they have arrived, since a weak
// signal drops them and a phone reloads the page behind its camera.
import { asForm, newIdempotencyKey } from '@asswad/sdk';
import { createStore, del, set, values } from 'idb-keyval';
import { findClientError } from '../../lib/failures.ts';
import { api } from '../../providers/api.ts';

const RETRY_MS = 5000;

export interface Shot {
  /** Its idempotency key, so that no second try or second tab adds it again. */
  key: string;
  product: number;
  name: string;
  takenAt: number;
  /** Of a JPEG. Safari has lost stored Blobs. */
  bytes: ArrayBuffer;
  /** Set once it has arrived. */
  imageId?: number;
  /** Why the shop turned it down. */
  refusal?: string;
}

interface QueueState {
  shots: Shot[];
  isStalled: boolean;
  /** False where the browser stores nothing, as in a private window. */
  isKept: boolean;
}

export interface UploadQueue {
  subscribe: (listener: () => void) => () => void;
  getState: () => QueueState;
  add: (shot: Pick<Shot, 'product' | 'name' | 'bytes'>) => void;
  /** Of one that has not arrived, or has been deleted again. */
  forget: (key: string) => void;
}

export const isWaiting = ({ imageId, refusal }: Shot): boolean => !imageId && !refusal;

export function createUploadQueue(): UploadQueue {
  const store = createStore('photo-walk', 'shots');
  const listeners = new Set<() => void>();
  let state: QueueState = { shots: [], isStalled: false, isKept: true };
  let isRunning = false;

  function update(change: Partial<QueueState>): void {
    state = { ...state, ...change };
    listeners.forEach((listener) => listener());
  }
  const keep = (storing: () => Promise<unknown>): void =>
    void Promise.resolve()
      .then(storing)
      .catch(() => update({ isKept: false }));

  function settle(key: string, outcome: Partial<Shot>): void {
    const settled = { ...outcome, bytes: new ArrayBuffer(0) };
    update({
      isStalled: false,
      shots: state.shots.map((each) => (each.key === key ? { ...each, ...settled } : each)),
    });
    keep(() => del(key, store));
  }

  async function run(): Promise<void> {
    if (isRunning) return;
    isRunning = true;
    for (let shot; (shot = state.shots.find(isWaiting));) {
      const body = {
        product: shot.product,
        image: new File([shot.bytes], 'photo.jpg'),
      };
      const params = { header: { 'Idempotency-Key': shot.key } };
      try {
        settle(shot.key, {
          imageId: (await api.post('/product/images/', { ...params, body, bodySerializer: asForm }))
            .id,
        });
      } catch (error) {
        const refusal = findClientError(error);
        if (refusal && ![401, 429].includes(refusal.status))
          settle(shot.key, { refusal: refusal.message });
        else {
          update({ isStalled: true });
          await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        }
      }
    }
    isRunning = false;
  }

  keep(async () => {
    const left = (await values<Shot>(store)).filter(
      ({ key }) => !state.shots.some((each) => each.key === key),
    );
    update({ shots: [...left.sort((a, b) => a.takenAt - b.takenAt), ...state.shots] });
    void run();
  });
  return {
    subscribe(listener): () => void {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    getState: () => state,
    add(taken): void {
      const shot = { ...taken, key: newIdempotencyKey(), takenAt: Date.now() };
      update({ shots: [...state.shots, shot] });
      keep(() => set(shot.key, shot, store));
      void run();
    },
    forget(key): void {
      update({ shots: state.shots.filter((each) => each.key !== key) });
      keep(() => del(key, store));
    },
  };
}
