import { sql } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { Settings } from '../settings/settings.ts';

const selectOwners = prepared((db) =>
  db
    .selectFrom('users')
    .select('email')
    .where('is_owner', '=', sql.lit(1))
    .where('email', '!=', sql.lit(''))
    .orderBy('id'),
);

/** Where mail for the shop itself goes: to its own address or, without one, to the owner's. */
export async function shopsAddress(db: Queryable, settings: Settings): Promise<string | undefined> {
  return settings.email || (await selectOwners(db))[0]?.email;
}
