// Whether the category or product that a body names is there.
import type { Queryable } from '../../db/database.ts';
import { fieldError, type FieldErrors } from '../../lib/http-errors.ts';

const TABLES = { category: 'categories', product: 'products' } as const;

export async function validateReference(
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
  return row ? {} : fieldError(field, 'not_found', `There is no ${field} ${id}.`);
}
