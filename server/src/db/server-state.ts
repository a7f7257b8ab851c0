import type { Queryable } from './database.ts';

export async function readState(db: Queryable, name: string): Promise<string | undefined> {
  const row = await db
    .selectFrom('server_state')
    .select('value')
    .where('name', '=', name)
    .executeTakeFirst();
  return row?.value;
}

/** Stores a value unless the name has one. Of several processes, exactly one is told true. */
export async function claimState(db: Queryable, name: string, value: string): Promise<boolean> {
  const inserted = await db
    .insertInto('server_state')
    .values({ name, value })
    .onConflict((clash) => clash.doNothing())
    .returning('name')
    .executeTakeFirst();
  return inserted !== undefined;
}

/** Changes a value if it is still `from`. Of several processes, exactly one is told true. */
export async function replaceState(
  db: Queryable,
  name: string,
  from: string,
  value: string,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('server_state')
    .set({ value })
    .where('name', '=', name)
    .where('value', '=', from)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

export async function writeState(db: Queryable, name: string, value: string): Promise<void> {
  await db
    .insertInto('server_state')
    .values({ name, value })
    .onConflict((clash) => clash.column('name').doUpdateSet({ value }))
    .execute();
}

export async function readJsonState<Value>(
  db: Queryable,
  name: string,
  otherwise: Value,
): Promise<Value> {
  const stored = await readState(db, name);
  return stored === undefined ? otherwise : (JSON.parse(stored) as Value);
}
