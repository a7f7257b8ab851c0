// The entry of the child process that adapters/worker.ts starts. A job's code is loaded when it first runs.
import { constants, getPriority, setPriority } from 'node:os';
import type { Answer, Job, Workplace } from '../adapters/worker.ts';
import { errorCode, errorMessage } from '../lib/errors.ts';
import { HttpError, ValidationError } from '../lib/http-errors.ts';
import { MEGABYTE } from '../lib/sizes.ts';

const MODULES: Partial<Record<string, () => Promise<object> | object>> = {
  loadJobs: () => ({ loadJobs }),
  encodeUpload: () => import('../adapters/picture-encoder.ts'),
  convertPicture: () => import('../adapters/picture-encoder.ts'),
  makePreview: () => import('../modules/imports/previews.ts'),
  remakePreview: () => import('../modules/imports/previews.ts'),
  runImport: () => import('../modules/imports/applying/run-import.ts'),
  writeExport: () => import('../modules/imports/export-products.ts'),
  readUnicode: () => import('../adapters/spreadsheet/read-sheets.ts'),
  indexCatalog: () => import('../modules/search/index-catalog.ts'),
  renderInvoice: () => import('../modules/invoices/render-invoice.ts'),
  renderFlyer: () => import('../modules/specials/draw-flyer.ts'),
  sendCopy: () => import('../modules/offsite/send-copy.ts'),
  checkCopy: () => import('../modules/offsite/check-copy.ts'),
};

async function loadJobs(...names: string[]): Promise<void> {
  await import('../db/open.ts');
  for (const name of names) await MODULES[name]?.();
}

async function openWorkplace({ location, now }: NonNullable<Job['database']>): Promise<Workplace> {
  const { connect } = await import('../db/open.ts');
  return {
    db: await connect(location, undefined, () => now),
    report: (share) => process.send?.(share),
  };
}

async function perform({ name, args, database }: Job): Promise<Omit<Answer, 'megabytes'>> {
  try {
    const jobs = await MODULES[name]?.();
    const work = (jobs as Partial<Record<string, (...given: unknown[]) => unknown>> | undefined)?.[
      name
    ];
    if (!work) throw new Error(`There is no job ${name}.`);
    const place = database && (await openWorkplace(database));
    try {
      return { result: await (place ? work(place, ...args) : work(...args)) };
    } finally {
      await place?.db.close();
    }
  } catch (error) {
    if (error instanceof ValidationError) return { fields: error.fields };
    if (error instanceof HttpError) return { refusal: { status: error.status, body: error.body } };
    return { failure: { message: errorMessage(error), code: errorCode(error) } };
  }
}

// Below shoppers, but not so far that a busy shop would starve it.
setPriority(Math.min(getPriority() + 4, constants.priority.PRIORITY_LOW));
// A stop reaches the shop's whole group, and the shop still finishes what it was asked.
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
process.on('disconnect', () => process.exit());
const pieces: Buffer[] = [];
process.on('message', (job: Job | Buffer) => {
  if (Buffer.isBuffer(job)) {
    pieces.push(job);
    return;
  }
  if (job.hasFile) job.args.push(Buffer.concat(pieces.splice(0)));
  void perform(job).then((answer) =>
    process.send?.({ ...answer, megabytes: process.memoryUsage.rss() / MEGABYTE }),
  );
});
