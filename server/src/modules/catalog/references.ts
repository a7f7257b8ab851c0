// Whether the category or product that a body names is there.
import type { FieldErrors } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';

const TABLES = { category: 'categories', product: 'products' } as const;

export async function referenceFaults(
  db: Queryable,
  field: keyof typeof TABLES,
  id: number | undefined,
): Promise<FieldErrors> {
  if (id === undefined) return {};
  const row = await db
    .selectFrom(TABLES[field])
    .select('id')
    .where('id', '=', id)
    .executeTakeFirst();
  return row ? {} : { [field]: [`There is no ${field} ${id}.`] };
}
