import { CompiledQuery, type Insertable } from 'kysely';
import { chunk } from '../lib/collections.ts';
import type { AnyRow, Trx } from './database.ts';
import type { Row, Tables } from './tables.ts';

/** SQLite is quickest with short statements that it has prepared before, and PostgreSQL with few. */
const MAX_VALUES = { sqlite: 1000, postgres: 10_000 };

/**
 * Inserts rows that all have the first one's columns, several times as fast as the query builder.
 * Gives what `ending`, which is SQL, has it return.
 */
export async function insertMany<Table extends keyof Tables>(
  trx: Trx,
  table: Table,
  rows: Insertable<Tables[Table]>[],
  ending = '',
): Promise<Row<Table>[]> {
  const { engine } = trx.database;
  const columns = Object.keys(rows[0] ?? {});
  const returned: Row<Table>[] = [];
  for (const batch of chunk(
    rows as AnyRow[],
    Math.floor(MAX_VALUES[engine] / (columns.length || 1)),
  )) {
    const values: unknown[] = [];
    const tuples = batch.map((row) =>
      columns
        .map((column) => {
          const place = values.push(row[column] ?? null);
          return engine === 'sqlite' ? '?' : `$${place}`;
        })
        .join(),
    );
    const text = `insert into ${table} ("${columns.join('","')}") values (${tuples.join('),(')}) ${ending}`;
    returned.push(...(await trx.executeQuery<Row<Table>>(CompiledQuery.raw(text, values))).rows);
  }
  return returned;
}
