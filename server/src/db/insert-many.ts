import type { Insertable } from 'kysely';
import { chunk, listIds, memoize } from '../lib/collections.ts';
import { getEngine, runSql, type AnyRow, type Engine, type Queryable } from './database.ts';
import type { Row, Tables } from './tables.ts';

/** SQLite is quickest with short statements that it has prepared before. */
const MAX_VALUES = 1000;
/** PostgreSQL reads more rows sooner from one JSON value than it parses a long statement. */
const MAX_ROWS_AS_VALUES = 20;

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
  const json = engine === 'postgres' && rows.length > MAX_ROWS_AS_VALUES && JSON.stringify(rows);
  // PostgreSQL's JSON refuses half a surrogate pair, which the driver mends in a value.
  if (json && !json.includes('\\ud')) {
    const names = `"${columns.join('","')}"`;
    const text = `insert into ${table} (${names}) select ${names} from json_populate_recordset(null::${table}, $1) ${ending}`;
    return runSql(db, text, [json]);
  }
  const returned: Row<Table>[] = [];
  for (const batch of chunk(rows as AnyRow[], Math.floor(MAX_VALUES / (columns.length || 1)))) {
    const values: unknown[] = [];
    for (const row of batch) for (const column of columns) values.push(row[column] ?? null);
    const text = toInsert(engine, table, columns, batch.length, ending);
    returned.push(...(await runSql<Row<Table>>(db, text, values)));
  }
  return returned;
}

/** Gives the new rows' ids in the order of the rows, in which they are given out but need not be returned. */
export async function insertForIds<Table extends keyof Tables>(
  db: Queryable,
  table: Table,
  rows: Insertable<Tables[Table]>[],
): Promise<number[]> {
  const made = await insertMany(db, table, rows, 'returning id');
  return listIds(made as { id: number }[]).sort((a, b) => a - b);
}
