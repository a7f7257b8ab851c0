// The serving thread only hands files to the worker, which has a connection of its own.
import { isDeepStrictEqual } from 'node:util';
import { Readable } from 'node:stream';
import type { Schemas } from '@asswad/sdk/types';
import { explainTooHeavy } from '../../adapters/spreadsheet/in-worker.ts';
import { runOnDatabase } from '../../adapters/worker.ts';
import type { Commit } from '../../db/database.ts';
import { typedKeys } from '../../lib/collections.ts';
import type { Context } from '../context.ts';
import type { writeExport } from './export-products.ts';
import { getShopMark } from './formats/own-cells.ts';
import type { makePreview, NewFile, remakePreview } from './previews.ts';
import { getImport } from './queries.ts';
import type { Choices } from './reading/layout.ts';
import { requireImport, type ImportRecord } from './store.ts';

type Import = Schemas['Import'];

export async function createPreview(
  context: Context,
  { file, username, choices }: Pick<NewFile, 'username' | 'choices'> & { file: Blob },
  commit: Commit<Import>,
): Promise<Import> {
  const { db } = context;
  const about = {
    name: file instanceof File ? file.name : '',
    username,
    choices,
    mark: getShopMark(context),
  };
  const id = await runOnDatabase<typeof makePreview>(db, 'makePreview', about, { file }).catch(
    explainTooHeavy,
  );
  return commit((trx) => getImport(context, id, trx)).catch(async (error: unknown) => {
    // The same request has come twice, and the other's preview stands.
    await db.write.deleteFrom('imports').where('id', '=', id).execute();
    throw error;
  });
}

export function differsFrom({ summary, choices }: ImportRecord, change: Choices): boolean {
  const shown = { ...summary, taxes: choices.taxes };
  return typedKeys(change).some((name) => !isDeepStrictEqual(change[name], shown[name]));
}

/** Another sheet has its header row guessed anew, and another header row its columns. */
export async function correctPreview(
  context: Context,
  id: number,
  change: Choices,
  isUnseen = false,
): Promise<void> {
  const record = await requireImport(context.db.read, id);
  const { sheet, header_row } = change;
  const kept = { ...record.choices };
  if (sheet && differsFrom(record, { sheet })) kept.header_row = kept.columns = undefined;
  if (header_row !== undefined && differsFrom(record, { header_row })) kept.columns = undefined;
  const correction = { id, choices: { ...kept, ...change }, mark: getShopMark(context), isUnseen };
  await runOnDatabase<typeof remakePreview>(context.db, 'remakePreview', correction).catch(
    explainTooHeavy,
  );
}

export async function exportProducts(context: Context, showsCosts = true): Promise<Readable> {
  const given = { mark: getShopMark(context), apiUrl: context.apiUrl, showsCosts };
  return Readable.from(await runOnDatabase<typeof writeExport>(context.db, 'writeExport', given));
}
