// What a product states of its meat. An empty column is not stated, and nothing stands in for it.
import type { Schemas } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';

export const HALAL_COLUMNS = ['certifier', 'slaughter', 'stunned', 'origin'] as const;
type Columns = Pick<Row<'products'>, (typeof HALAL_COLUMNS)[number]>;

/** Written as its index is, which SQLite needs in order to use it. */
export const HAS_HALAL_FACTS = sql<boolean>`(certifier <> '' or slaughter <> '' or stunned <> '' or origin <> '')`;

export function toHalalJson({ certifier, slaughter, stunned, origin }: Columns): Schemas['Halal'] {
  return {
    certifier: certifier || null,
    slaughter: slaughter || null,
    stunned: stunned ? stunned === 'yes' : null,
    origin: origin || null,
  };
}

/** The columns that a change sets, or that a filter asks for. */
export function toHalalColumns(facts: Schemas['HalalChange'] | undefined): Partial<Columns> {
  const said = HALAL_COLUMNS.flatMap((column) => {
    const value = facts === null ? null : facts?.[column];
    if (value === undefined) return [];
    return [[column, typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? '')]];
  });
  return Object.fromEntries(said) as Partial<Columns>;
}

export async function loadHalalFacts(db: Queryable): Promise<Schemas['HalalFacts']> {
  const rows = await db
    .selectFrom('products')
    .select(['category_id', ...HALAL_COLUMNS])
    .distinct()
    .where(HAS_HALAL_FACTS)
    .where('is_active', '=', 1)
    .execute();
  const listValues = (column: 'certifier' | 'origin'): string[] =>
    [...new Set(rows.map((row) => row[column]))].filter(Boolean).sort();
  const meat = rows.filter(({ slaughter, stunned }) => slaughter || stunned);
  return {
    certifiers: listValues('certifier'),
    origins: listValues('origin'),
    meat_categories: [...new Set(meat.map(({ category_id }) => category_id))].sort((a, b) => a - b),
  };
}
