// Tells which products' stock other processes may have moved, from the orders' history.
import type { Queryable } from '../../db/database.ts';
import { SECOND } from '../../lib/clock.ts';

const LOOKS_EVERY = SECOND / 2;
/** PostgreSQL can commit a lower id after a higher one, so the newest are read again for a while. */
const SETTLES_IN = 5 * SECOND;
const MOST_LINES = 500;

/** Gives a function to await before each read. It calls `forget`, with no ids where it cannot tell which. */
export function watchOrders(db: Queryable, forget: (ids?: number[]) => void): () => Promise<void> {
  let settled: number | undefined;
  let settling = { id: 0, at: -Infinity };
  let seen = new Set<number>();
  let last = { at: -Infinity, done: Promise.resolve() };

  async function look(at: number): Promise<void> {
    const newest = await db
      .selectFrom('order_events')
      .select((eb) => eb.fn.max<number | null>('id').as('id'))
      .executeTakeFirstOrThrow();
    settled ??= newest.id ?? 0;
    const lines = await db
      .selectFrom('order_events')
      .innerJoin('order_items', 'order_items.order_id', 'order_events.order_id')
      .select(['order_events.id', 'kind', 'product_id'])
      .where('order_events.id', '>', settled)
      .limit(MOST_LINES)
      .execute();
    const news = lines.filter(({ id }) => !seen.has(id));
    // A line that was removed has left no trace of its product.
    const isUnclear = lines.length === MOST_LINES || news.some(({ kind }) => kind === 'lines');
    forget(isUnclear ? undefined : news.map(({ product_id }) => product_id));
    seen = new Set(lines.map(({ id }) => id));
    if (at - settling.at < SETTLES_IN) return;
    settled = Math.max(settled, settling.id);
    settling = { id: newest.id ?? 0, at };
  }

  return () => {
    const at = performance.now();
    if (at - last.at >= LOOKS_EVERY) last = { at, done: look(at) };
    return last.done;
  };
}
