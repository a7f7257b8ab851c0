/** First and last row, counted from 0. */
export type Range = [first: number, last: number];

/** A stretch of a list, not yet loaded. */
export interface Listing<Item> {
  first: number;
  count: number;
  /** The size of the whole list. */
  total: number;
  batches: () => AsyncGenerator<Item[]>;
}

/** A stretch of a list that is at hand. Without a range, all of it. */
export function pageOf<Item>(all: Item[], [first, last]: Range = [0, Infinity]): Listing<Item> {
  const items = all.slice(first, last + 1);
  async function* batches(): AsyncGenerator<Item[]> {
    yield await Promise.resolve(items);
  }
  return { first, count: items.length, total: all.length, batches };
}
