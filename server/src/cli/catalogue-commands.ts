// `import` and `export`. Both work while the shop is running, too.
import { createWriteStream, existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { downloader } from '../adapters/download.ts';
import { createLogger } from '../adapters/logger.ts';
import { isPublicAddress } from '../adapters/public-address.ts';
import { openContext } from '../app/open-context.ts';
import type { Config } from '../config/config.ts';
import { transact } from '../db/database.ts';
import { systemClock } from '../lib/clock.ts';
import { errorCode, errorMessage, StartError } from '../lib/errors.ts';
import { HttpError } from '../lib/http-errors.ts';
import { MEGABYTE } from '../lib/sizes.ts';
import type { Context } from '../modules/context.ts';
import { correctPreview, createPreview, exportProducts } from '../modules/imports/jobs.ts';
import { MAX_FILE_MEGABYTES } from '../modules/imports/limits.ts';
import { fetchDuePictures } from '../modules/imports/pictures/fetch-due.ts';
import { getImport, listImportRows } from '../modules/imports/queries.ts';
import { applyImport, runsEnded } from '../modules/imports/runs.ts';
import { requireShop, shopExists } from './existing-shop.ts';
import { givenPath } from './given-path.ts';
import { columnsWith, readImportOptions } from './import-options.ts';
import { appliedReport, picturesReport, previewReport, rowReport } from './import-report.ts';

const USERNAME = 'command line';

async function withContext(
  config: Config,
  use: (context: Context) => Promise<void>,
): Promise<void> {
  const context = await openContext(config, systemClock, createLogger('error'));
  try {
    await use(context);
  } catch (error) {
    if (!(error instanceof HttpError)) throw error;
    throw new StartError(error.message);
  } finally {
    await context.db.close();
  }
}

export async function readBytes(file: string): Promise<Buffer> {
  try {
    if ((await stat(givenPath(file))).size <= MAX_FILE_MEGABYTES * MEGABYTE)
      return await readFile(givenPath(file));
  } catch (error) {
    throw new StartError(`Cannot read ${file}: ${errorMessage(error)}`);
  }
  throw new StartError(`The file is larger than ${MAX_FILE_MEGABYTES} MB.`);
}

async function apply(context: Context, id: number): Promise<void> {
  await applyImport(context, { id, username: USERNAME, choices: {} }, (work) =>
    transact(context.db, work),
  );
  await runsEnded(context);
  const applied = await getImport(context, id);
  if (applied.status !== 'done')
    throw new StartError(applied.error ?? 'The import did not finish.');
  console.log(appliedReport(applied));
  if (applied.pictures === 0) return;
  await fetchDuePictures(context, downloader(isPublicAddress), new AbortController().signal);
  console.log(picturesReport(await getImport(context, id)));
}

export async function importCommand(config: Config, args: string[]): Promise<void> {
  const { file, choices, corrections, applies, listsAll } = readImportOptions(args);
  const upload = {
    file: new File([await readBytes(file)], basename(file)),
    username: USERNAME,
    choices,
  };
  if (!(await shopExists(config)))
    console.error(`There is no shop yet, so this makes one, with its files in ${config.dataDir}.`);
  await withContext(config, async (context) => {
    const { db } = context;
    const { id } = await createPreview(context, upload, (work) => transact(db, work));
    if (corrections.length > 0)
      await correctPreview(context, id, {
        columns: columnsWith(corrections, await getImport(context, id)),
      });
    const preview = await getImport(context, id);
    console.log(previewReport(preview));
    for await (const rows of (await listImportRows(db.read, id, {})).batches()) {
      const shown = rows.filter(
        ({ action, notes }) => listsAll || action === 'change' || notes.length > 0,
      );
      if (shown.length > 0) console.log(shown.map(rowReport).join('\n'));
    }
    if (!applies) console.log('\nNothing has changed. Add --apply to import it.');
    else if (preview.products === 0) throw new StartError('The file has nothing to import.');
    else await apply(context, id);
  });
}

export async function exportCommand(config: Config, file: string | undefined): Promise<void> {
  if (file && existsSync(givenPath(file)))
    throw new StartError(`${file} exists, and is left as it is.`);
  await requireShop(config, 'export');
  await withContext(config, async (context) => {
    const csv = await exportProducts(context);
    const writing = file
      ? pipeline(csv, createWriteStream(givenPath(file), { flags: 'wx' }))
      : pipeline(csv, process.stdout);
    await writing.catch((error: unknown) => {
      if (errorCode(error) !== 'EPIPE')
        throw new StartError(`Cannot write ${file ?? 'the export'}: ${errorMessage(error)}`);
    });
    if (file) console.log(`The catalogue is in ${file}.`);
  });
}
