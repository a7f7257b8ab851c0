/** Sending a whole record would write back what others have changed since, such as its stock. */
export function changedFields<Fields extends object>(now: Fields, before: object): Partial<Fields> {
  const earlier = new Map(Object.entries(before));
  const changed = Object.entries(now).filter(
    ([name, value]) =>
      value instanceof Blob || JSON.stringify(value) !== JSON.stringify(earlier.get(name)),
  );
  return Object.fromEntries(changed) as Partial<Fields>;
}
