// An import's row, and the long lists that belong to it.
import type { Schemas } from '@asswad/sdk/types';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Queryable, Trx } from '../../db/database.ts';
import { idIn } from '../../db/listing.ts';
import type { Row } from '../../db/tables.ts';
import { conflict, found, HttpError } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { IMPORT_LIFETIME, PREVIEW_LIFETIME } from './limits.ts';
import type { ImportMoment } from './planning/plan.ts';
import type { Choices } from './reading/layout.ts';

/** Stored imports keep their lists in parts of this size. */
export const BATCH_SIZE = 500;

type OfRow =
  | 'id'
  | 'file_name'
  | 'created_at'
  | 'by'
  | 'status'
  | 'progress'
  | 'error'
  | 'can_undo';
type Counted = 'pictures_fetched' | 'pictures_failed' | 'picture_failures';
export type Summary = Omit<Schemas['Import'], OfRow | Counted | 'skipped' | 'first_rows'>;

export type Preview = { summary: Summary; moment: ImportMoment; choices: Choices };
export type ImportRecord = Omit<Row<'imports'>, keyof Preview> & Preview;
/** After the first, the parts of `details` hold the products that a preview compared its file with. */
type Part = Omit<Row<'import_parts'>, 'content'>;

export const wrongState = (detail: string): HttpError => conflict({ code: 'import_state', detail });

export async function findImports(
  db: Queryable,
  test: Expression<SqlBool>,
): Promise<ImportRecord[]> {
  const rows = await db.selectFrom('imports').selectAll().where(test).execute();
  return rows.map((row) => ({
    ...row,
    summary: JSON.parse(row.summary) as Summary,
    moment: JSON.parse(row.moment) as ImportMoment,
    choices: JSON.parse(row.choices) as Choices,
  }));
}

export const requireImport = async (db: Queryable, id: number): Promise<ImportRecord> =>
  found((await findImports(db, idIn([id])))[0], 'import');

export const toJsonColumns = ({
  summary,
  moment,
  choices,
}: Preview): Record<keyof Preview, string> => ({
  summary: JSON.stringify(summary),
  moment: JSON.stringify(moment),
  choices: JSON.stringify(choices),
});

/** Says whether its status and run were still as they were read. Of several at once, one is told so. */
export async function changeImport(
  db: Queryable,
  record: ImportRecord,
  change: Partial<ImportRecord>,
): Promise<boolean> {
  const { id, status, runs } = record;
  const same = db.updateTable('imports').where((eb) => eb.and({ id, status, runs }));
  const changing = same.set({ ...change, ...toJsonColumns({ ...record, ...change }) });
  return (await changing.executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}

export async function writePart(trx: Trx, part: Part, value: object | string): Promise<void> {
  const content = typeof value === 'string' ? value : JSON.stringify(value);
  await trx
    .insertInto('import_parts')
    .values({ ...part, content })
    .execute();
}

export async function readPart(db: Queryable, part: Part): Promise<string | undefined> {
  const parts = db.selectFrom('import_parts').where((eb) => eb.and(part));
  return (await parts.select('content').executeTakeFirst())?.content;
}

/** The lists of one kind, from this position on. */
export async function* readLists<Item>(db: Queryable, first: Part): AsyncGenerator<Item[]> {
  for (const part = { ...first }; ; part.position += 1) {
    const content = await readPart(db, part);
    if (content === undefined) return;
    yield JSON.parse(content) as Item[];
  }
}

export function toPart(import_id: number, kind: Part['kind'], position = 0): Part {
  return { import_id, kind, position };
}

/** Those of one kind, from this position on. */
export async function dropParts(trx: Trx, { position, ...kind }: Part): Promise<void> {
  const parts = trx.deleteFrom('import_parts').where((eb) => eb.and(kind));
  await parts.where('position', '>=', position).execute();
}

export async function forgetOldImports({ db, clock }: Context): Promise<void> {
  const isOld = sql<boolean>`status in ('preview', 'failed') and touched_at <= ${clock() - PREVIEW_LIFETIME}
    or status in ('done', 'undone') and touched_at <= ${clock() - IMPORT_LIFETIME}`;
  await db.write.deleteFrom('imports').where(isOld).execute();
}
