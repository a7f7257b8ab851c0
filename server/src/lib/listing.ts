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

export function wholeList<Item>(items: Item[]): Listing<Item> {
  async function* batches(): AsyncGenerator<Item[]> {
    yield await Promise.resolve(items);
  }
  return { first: 0, count: items.length, total: items.length, batches };
}
