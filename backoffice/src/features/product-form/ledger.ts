// Remembers what the server has of each row, so that a save sends only what it lacks.
import { changedFields } from '../../lib/changed-fields.ts';
import { refusalIn } from '../../lib/failures.ts';

interface Entry {
  /** Undefined where the row was sent and no answer came. */
  id?: number;
  fields: object;
}

export type Ledger = Map<string, Entry>;

interface Calls<Fields> {
  create: (fields: Fields) => Promise<{ id: number }>;
  update: (id: number, change: Partial<Fields>) => Promise<unknown>;
}

/** Makes the server's row match `fields`, and gives its id. */
export async function bringUpToDate<Fields extends object>(
  ledger: Ledger,
  key: string,
  fields: Fields,
  calls: Calls<Fields>,
): Promise<number> {
  const entry = ledger.get(key) ?? { fields };
  ledger.set(key, entry);
  try {
    // An unanswered try may have arrived, so it is repeated as it was, and later changes follow it.
    entry.id ??= (await calls.create(entry.fields as Fields)).id;
  } catch (error) {
    if (refusalIn(error)) ledger.delete(key);
    throw error;
  }
  const change = changedFields(fields, entry.fields);
  if (Object.keys(change).length > 0) await calls.update(entry.id, change);
  entry.fields = fields;
  return entry.id;
}
