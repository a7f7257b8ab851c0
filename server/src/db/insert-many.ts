import { CompiledQuery, type Insertable } from 'kysely';
import { chunk, memoize } from '../lib/collections.ts';
import { getEngine, type AnyRow, type Engine, type Queryable } from './database.ts';
import type { Row, Tables } from './tables.ts';

/** SQLite is quickest with short statements that it has prepared before, and PostgreSQL with few. */
const MAX_VALUES = { sqlite: 1000, postgres: 10_000 };

const toInsert = memoize(
  (engine: Engine, table: string, columns: string[], count: number, ending: string): string => {
    let place = 0;
    const mark = (): string => (engine === 'sqlite' ? '?' : `$${(place += 1)}`);
    const tuples = Array.from({ length: count }, () => `(${columns.map(mark).join()})`);
    return `insert into ${table} ("${columns.join('","')}") values ${tuples.join()} ${ending}`;
  },
  (...all) => all.join(),
  100,
);

/**
 * Inserts rows that all have the first one's columns, several times as fast as the query builder.
 * Undefined is null. Gives what `ending`, which is SQL, has it return.
 */
export async function insertMany<Table extends keyof Tables>(
  db: Queryable,
  table: Table,
  rows: Insertable<Tables[Table]>[],
  ending = '',
): Promise<Row<Table>[]> {
  const engine = getEngine(db);
  const columns = Object.keys(rows[0] ?? {});
  const returned: Row<Table>[] = [];
  for (const batch of chunk(
    rows as AnyRow[],
    Math.floor(MAX_VALUES[engine] / (columns.length || 1)),
  )) {
    const values: unknown[] = [];
    for (const row of batch) for (const column of columns) values.push(row[column] ?? null);
    const query = CompiledQuery.raw(toInsert(engine, table, columns, batch.length, ending), values);
    returned.push(...(await db.executeQuery<Row<Table>>(query)).rows);
  }
  return returned;
}
