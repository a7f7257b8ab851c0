// The tables as the database itself lists them, whichever version of the shop made them.
import { sql } from 'kysely';
import { chunk } from '../lib/collections.ts';
import type { AnyDatabase, AnyRow, Engine } from './database.ts';

const BATCH_SIZE = 100;
/** Below what either database can bind. */
const MAX_VALUES = 30_000;

const TABLES_AND_PARENTS = {
  sqlite: sql<{ name: string; parent: string | null }>`
    select t.name, f."table" as parent
    from sqlite_schema t left join pragma_foreign_key_list(t.name) f
    where t.type = 'table' and t.name not glob 'sqlite_*' order by t.name`,
  postgres: sql<{ name: string; parent: string | null }>`
    select t.relname as name, p.relname as parent
    from pg_class t
    join pg_namespace n on n.oid = t.relnamespace and n.nspname = current_schema()
    left join pg_constraint f on f.conrelid = t.oid and f.contype = 'f'
    left join pg_class p on p.oid = f.confrelid
    where t.relkind = 'r'
      and not exists (select from pg_depend where objid = t.oid and deptype = 'e')
    order by t.relname`,
};

const LAST_IDS = {
  sqlite: sql<{ name: string; id: number }>`select name, seq as id from sqlite_sequence`,
  postgres: sql<{ name: string; id: number }>`
    select table_name as name, coalesce(pg_sequence_last_value(
      pg_get_serial_sequence(quote_ident(table_name), column_name)::regclass), 0) as id
    from information_schema.columns
    where table_schema = current_schema() and column_name = 'id' and is_identity = 'YES'`,
};

/** Each comes after those that it refers to. */
export async function listTables(db: AnyDatabase, engine: Engine): Promise<string[]> {
  const { rows } = await TABLES_AND_PARENTS[engine].execute(db);
  const seen = new Set<string>();
  function withParents(table: string | null): string[] {
    if (table === null || seen.has(table)) return [];
    seen.add(table);
    const own = rows.filter(({ name }) => name === table);
    return [...own.flatMap(({ parent }) => withParents(parent)), table];
  }
  return rows.flatMap(({ name }) => withParents(name));
}

/** A few at a time. On PostgreSQL, `db` has to be a transaction. */
export async function* streamRows(
  db: AnyDatabase,
  engine: Engine,
  table: string,
): AsyncGenerator<AnyRow> {
  const all = db
    .selectFrom(table)
    .selectAll()
    .orderBy(sql`1`);
  if (engine === 'sqlite') {
    yield* all.stream();
    return;
  }

  await sql`declare whole_table no scroll cursor for ${all}`.execute(db);
  for (let count = 1; ;) {
    const { rows } = await sql<AnyRow>`fetch ${sql.lit(count)} from whole_table`.execute(db);
    if (!rows[0]) break;
    yield* rows;
    // A row that holds a file is large enough by itself.
    if (!Object.values(rows[0]).some((value) => Buffer.isBuffer(value))) count = BATCH_SIZE;
  }
  await sql`close whole_table`.execute(db);
}

/** Unlike `insertMany`, it takes a table of any version, and rows that hold files. */
export async function insertRows(db: AnyDatabase, table: string, rows: AnyRow[]): Promise<void> {
  for (const batch of chunk(rows, Math.floor(MAX_VALUES / Object.keys(rows[0] ?? {}).length)))
    await db.insertInto(table).values(batch).execute();
}

/** By table, the highest id ever given, whose row may be gone. */
export async function readLastIds(db: AnyDatabase, engine: Engine): Promise<Map<string, number>> {
  const { rows } = await LAST_IDS[engine].execute(db);
  return new Map(rows.map(({ name, id }) => [name, id]));
}

export async function continueIdsAfter(
  db: AnyDatabase,
  engine: Engine,
  table: string,
  id: number,
): Promise<void> {
  if (engine === 'postgres') {
    await sql`select setval(pg_get_serial_sequence(${table}, 'id'), ${id})`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence values (${table}, cast(${id} as integer))`.execute(db);
}
