import { type Page, type Product, type Schemas } from '@asswad/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';
import { useStore } from 'react-admin';
import { createUploadQueue, type Shot, type UploadQueue } from './upload-queue.ts';
import { api } from '../../providers/api.ts';

/** So many are at hand, for an aisle without a signal. */
const AHEAD = 100;
const MAX_ROWS = 1000;

// One for the page, so that photos go on being sent from any other screen.
let shared: UploadQueue | undefined;
const getQueue = (): UploadQueue => (shared ??= createUploadQueue());

interface Walk extends ReturnType<UploadQueue['getState']> {
  queue: UploadQueue;
  products: UseQueryResult<Page<Product>>;
  /** Those still to do, the next first. */
  ahead: Product[];
  /** How many lack a picture and have no photo on its way. */
  left: number;
  skipped: number[];
  setSkipped: (ids: number[]) => void;
  /** Deletes a photo that has arrived, so that its product comes up again. */
  takeBack: (shot: Shot) => Promise<void>;
}

export function useWalk(narrowing: Pick<Schemas['ProductFilter'], 'q' | 'category'>): Walk {
  const queue = getQueue();
  const state = useSyncExternalStore(queue.subscribe, queue.getState);
  const [skipped, setSkipped] = useStore<number[]>('photo-walk.skipped', []);
  const taken = new Set(
    state.shots.filter(({ refusal }) => !refusal).map(({ product }) => product),
  );
  const arrived = state.shots.filter(({ imageId }) => imageId).length;

  const filter = { ...narrowing, has_picture: false, is_active: true };
  const rows = Math.min(
    AHEAD * (2 + Math.floor((skipped.length + taken.size - arrived) / AHEAD)),
    MAX_ROWS,
  );
  const products = useQuery({
    queryKey: ['products', 'photo-walk', filter, rows, arrived],
    queryFn: () =>
      api.page('/product/products/', {
        query: {
          filter,
          range: [0, rows - 1],
          sort: [filter.q ? 'relevance' : 'popularity', 'DESC'],
        },
      }),
    placeholderData: keepPreviousData,
    // Someone else may be on a walk too.
    refetchInterval: 10_000,
  });
  const listed = products.data?.rows ?? [];
  return {
    ...state,
    queue,
    products,
    // What is searched for is wanted, even if it was skipped before.
    ahead: listed.filter(({ id }) => !taken.has(id) && (filter.q ?? !skipped.includes(id))),
    left: (products.data?.total ?? 0) - listed.filter(({ id }) => taken.has(id)).length,
    skipped,
    setSkipped,
    async takeBack({ key, imageId }): Promise<void> {
      await api.delete('/product/images/{id}/', { path: { id: Number(imageId) } });
      queue.forget(key);
    },
  };
}
