// The worker's jobs that read a file and store what importing it would do.
import { createHash } from 'node:crypto';
import { readSheets } from '../../adapters/spreadsheet/read-sheets.ts';
import type { Workplace } from '../../adapters/worker.ts';
import { transact, type Trx } from '../../db/database.ts';
import { typedKeys } from '../../lib/collections.ts';
import { truncate } from '../../lib/text.ts';
import type { WholeProduct } from '../catalog/catalog-json.ts';
import { loadCatalogue } from './planning/catalogue.ts';
import { planFile, type Lists } from './planning/preview.ts';
import { isKnownHeading } from './reading/headings.ts';
import type { Choices } from './reading/layout.ts';
import { recallLayout } from './remembered-layouts.ts';
import {
  changeImport,
  dropParts,
  readLists,
  requireImport,
  toJsonColumns,
  toPart,
  writePart,
  wrongState,
} from './store.ts';

/** `mark` tells this shop's own export from another's. */
export type NewFile = Record<'name' | 'username' | 'mark', string> & {
  choices: Choices;
};

async function storeParts(trx: Trx, id: number, lists: Lists): Promise<void> {
  for (const kind of typedKeys(lists)) {
    await dropParts(trx, toPart(id, kind));
    for (const [at, list] of lists[kind].entries())
      await writePart(trx, toPart(id, kind, at), list);
  }
}

/** Gives the import's id. */
export async function makePreview(
  { db }: Workplace,
  file: NewFile,
  bytes: Buffer,
): Promise<number> {
  const { username, mark } = file;
  const catalogue = await loadCatalogue(db, mark);
  const digest = createHash('sha256').update(bytes).digest('base64url');
  const upload = { digest, uploadMovement: catalogue.moment.lastMovement };
  const read = await readSheets(bytes, file.choices.encoding, isKnownHeading);
  const isPlaced = (file.choices.sheet ?? file.choices.header_row) !== undefined;
  const earlier = isPlaced ? undefined : await recallLayout(db.read, read.sheets);
  const [made, lists] = await planFile(
    db.read,
    { ...read, ...upload },
    { ...earlier?.choices, ...file.choices },
    catalogue,
  );
  if (earlier)
    made.summary.notices.push(
      `It is read with the corrections that were made to “${earlier.fileName}”.`,
    );

  const file_name = truncate(file.name.replace(/\p{Cc}/gu, ''), 200) || 'Unnamed file';
  const times = { created_at: db.clock(), touched_at: db.clock() };
  const row = { file_name, username, status: 'preview', ...times, ...toJsonColumns(made) } as const;
  return transact(db, async (trx) => {
    const { id } = await trx
      .insertInto('imports')
      .values(row)
      .returning('id')
      .executeTakeFirstOrThrow();
    await trx.insertInto('import_files').values({ import_id: id, bytes }).execute();
    await storeParts(trx, id, lists);
    return id;
  });
}

/** Where nobody will look at the result, it is planned against the products as staff last saw them, so that applying still tells what was edited since. */
export type Correction = { id: number; choices: Choices; mark: string; isUnseen: boolean };

export async function remakePreview({ db }: Workplace, correction: Correction): Promise<void> {
  const { id, choices, mark, isUnseen } = correction;
  const record = await requireImport(db.read, id);
  const gone = wrongState('This import is no longer a preview. Choose the file again.');
  const stored = db.read.selectFrom('import_files').select('bytes').where('import_id', '=', id);
  const file = record.status === 'preview' && (await stored.executeTakeFirst());
  if (!file) throw gone;

  const seen = readLists<WholeProduct>(db.read, toPart(id, 'details', 1));
  const catalogue = await loadCatalogue(db, mark, isUnseen ? seen : undefined);
  if (isUnseen) catalogue.moment = record.moment;
  const read = {
    ...record.moment,
    ...(await readSheets(file.bytes, choices.encoding, isKnownHeading)),
  };
  const [made, lists] = await planFile(db.read, read, choices, catalogue);
  await transact(db, async (trx) => {
    if (!(await changeImport(trx, record, { ...made, touched_at: db.clock() }))) throw gone;
    await storeParts(trx, id, lists);
  });
}
