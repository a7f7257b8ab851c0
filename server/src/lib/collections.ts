export function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function byId<Row extends { id: number }>(rows: Row[]): Map<number, Row> {
  return new Map(rows.map((row) => [row.id, row]));
}

/** Wraps `make` so that it runs at the first call, and once. */
export function lazy<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => (made ??= { value: make() }).value;
}

export const typedKeys = <Fields extends object>(fields: Fields): (keyof Fields & string)[] =>
  Object.keys(fields) as (keyof Fields & string)[];

export function chunk<Item>(items: Item[], size: number): Item[][] {
  const chunks: Item[][] = [];
  for (let start = 0; start < items.length; start += size)
    chunks.push(items.slice(start, start + size));
  return chunks;
}

/** The first item of each key. */
export const uniqueBy = <Item>(items: Item[], keyOf: (item: Item) => unknown): Item[] =>
  [...groupBy(items, keyOf).values()].flatMap((group) => group.slice(0, 1));

export const listIds = (rows: { id: number | null }[]): number[] =>
  rows.flatMap(({ id }) => id ?? []);

/** For a pure function that is slow, and is asked the same again and again. It forgets all beyond `most` keys. */
export function memoize<Args extends unknown[], Value>(
  make: (...args: Args) => Value,
  keyOf: (...args: Args) => string,
  most = 2000,
): (...args: Args) => Value {
  const known = new Map<string, Value>();
  return (...args) => {
    const key = keyOf(...args);
    const value = known.get(key) ?? make(...args);
    if (known.size > most) known.clear();
    known.set(key, value);
    return value;
  };
}
