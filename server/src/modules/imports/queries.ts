import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { idIn, paginateQuery } from '../../db/listing.ts';
import { countRows } from '../../db/sums.ts';
import type { Query } from '../../http/handlers.ts';
import { isoTime } from '../../lib/clock.ts';
import { groupBy } from '../../lib/collections.ts';
import type { Listing } from '../../lib/listing.ts';
import type { Context } from '../context.ts';
import type { Outcome } from './formats/draft.ts';
import { MARKS } from './planning/describe.ts';
import {
  BATCH_SIZE,
  findImports,
  readPart,
  requireImport,
  toPart,
  type ImportRecord,
} from './store.ts';

type Import = Schemas['Import'];
type Pictures = Pick<Import, 'pictures_fetched' | 'pictures_failed' | 'picture_failures'>;

const MAX_FAILURES = 200;

async function countPictures(db: Queryable, id: number): Promise<Pictures> {
  const pictures = db.selectFrom('import_pictures').where('import_id', '=', id);
  const failed = pictures.where('status', '=', 'failed');
  const named = failed
    .innerJoin('products', 'products.id', 'product_id')
    .select(['name', 'url', 'reason']);
  const queued = await countRows(pictures);
  return {
    pictures_fetched: queued && (await countRows(pictures.where('status', '=', 'fetched'))),
    pictures_failed: queued && (await countRows(failed)),
    picture_failures: await named.orderBy('import_pictures.id').limit(MAX_FAILURES).execute(),
    // What is still queued says how many there are: some go with a product that is deleted.
    ...(queued > 0 && { pictures: queued }),
  };
}

async function toJson(context: Context, record: ImportRecord, db: Queryable): Promise<Import> {
  const { id, file_name, error } = record;
  // It is over only once this process knows, and so shows what it has changed.
  const run = context.importRuns.get(id);
  const status = run ? 'running' : record.status;
  const isApplied = status === 'done' || status === 'undone';
  return {
    ...record.summary,
    id,
    file_name,
    created_at: isoTime(record.created_at),
    by: record.username,
    status,
    error,
    progress: isApplied ? 100 : (run?.percent ?? 0),
    can_undo: status === 'done' && record.has_changes === 1,
    skipped: [],
    first_rows: [],
    ...(isApplied && { pictures: 0 }),
    ...(await countPictures(db, id)),
  };
}

export async function getImport(
  context: Context,
  id: number,
  db = context.db.read,
): Promise<Import> {
  const json = await toJson(context, await requireImport(db, id), db);
  const details = JSON.parse((await readPart(db, toPart(id, 'details'))) ?? '{}') as object;
  return { ...json, ...details };
}

export function listImports(
  context: Context,
  query: Query<'listImports'>,
): Promise<Listing<Import>> {
  const [{ read }, { range, sort }] = [context.db, query];
  const load = async (ids: number[]): Promise<Import[]> =>
    Promise.all((await findImports(read, idIn(ids))).map((each) => toJson(context, each, read)));
  const rows = read.selectFrom('imports');
  return paginateQuery({ rows, sortBy: 'id', direction: sort?.[1] ?? 'desc', range, load });
}

export async function listImportRows(
  db: Queryable,
  id: number,
  query: Query<'listImportRows'>,
): Promise<Listing<Outcome>> {
  const { filter: { action, has_notes } = {}, range: [first, last] = [0, Infinity] } = query;
  await requireImport(db, id);
  const matching = Array.from((await readPart(db, toPart(id, 'marks'))) ?? '').flatMap(
    (mark, at) => {
      const letter = mark.toLowerCase();
      return (!action || MARKS[action] === letter) && has_notes !== (mark === letter) ? at : [];
    },
  );
  const wanted = matching.slice(first, last + 1);

  async function* batches(): AsyncGenerator<Outcome[]> {
    for (const [position, places] of groupBy(wanted, (at) => Math.floor(at / BATCH_SIZE))) {
      const rows = JSON.parse(
        (await readPart(db, toPart(id, 'rows', position))) ?? '[]',
      ) as Outcome[];
      yield places.flatMap((at) => rows[at % BATCH_SIZE] ?? []);
    }
  }
  return { first, count: wanted.length, total: matching.length, batches };
}
