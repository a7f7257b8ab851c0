import type { Compilable, CompiledQuery } from 'kysely';
import { getEngine, runSql, type Queryable } from './database.ts';

/** A query with more is seldom asked twice. */
const MAX_VALUES = 50;

/**
 * Builds a query once for each kind of database and number of values, since that takes longer than running most. `build`
 * gets stand-ins for the values, so it may only put them into the query as they are.
 */
export function prepared<Values extends unknown[], Result>(
  build: (db: Queryable, ...values: Values) => Compilable<Result>,
): (db: Queryable, ...values: Values) => Promise<Result[]> {
  const compiled = new Map<string, CompiledQuery<Result>>();
  return (db, ...values) => {
    const kind = `${getEngine(db)} ${values.length}`;
    const query =
      compiled.get(kind) ?? build(db, ...(values.map((_, at) => `\0${at}`) as Values)).compile();
    if (values.length <= MAX_VALUES) compiled.set(kind, query);
    const parameters = query.parameters.map((each) =>
      typeof each === 'string' && each.startsWith('\0') ? values[Number(each.slice(1))] : each,
    );
    return runSql<Result>(db, query.sql, parameters);
  };
}
