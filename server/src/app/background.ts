// The work that no request waits for.
import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { downloader } from '../adapters/download.ts';
import { poster } from '../adapters/outside-request.ts';
import type { AddressRule } from '../adapters/public-address.ts';
import { createMailer } from '../adapters/smtp.ts';
import type { Config } from '../config/config.ts';
import { forgetOldEvents } from '../db/events.ts';
import { forgetExpiredKeys } from '../db/idempotency-keys.ts';
import { sqliteFile } from '../db/open.ts';
import { MINUTE, SECOND } from '../lib/clock.ts';
import { forgetExpiredCodes } from '../modules/accounts/one-time-codes.ts';
import { forgetExpiredSessions } from '../modules/accounts/sessions.ts';
import { takeDueBackup } from '../modules/backups/daily-backup.ts';
import type { Context } from '../modules/context.ts';
import { fetchDuePictures } from '../modules/imports/pictures/fetch-due.ts';
import { failInterruptedRuns, runsEnded } from '../modules/imports/runs.ts';
import { forgetOldImports } from '../modules/imports/store.ts';
import { createWebhookSender } from '../modules/integrations/send-webhooks.ts';
import { forgetOldDeliveries } from '../modules/integrations/webhooks.ts';
import { issuedInvoiceFile } from '../modules/invoices/invoice-file.ts';
import { forgetOldCounts } from '../modules/limits/rate-limits.ts';
import { forgetOldMail } from '../modules/mail/manage-mail.ts';
import { sendDueMail } from '../modules/mail/send-due-mail.ts';
import { createCopyKeeper } from '../modules/offsite/keep-copy.ts';
import { mailDueStatements } from '../modules/owing/statements.ts';
import { sendDuePushes } from '../modules/push/send-pushes.ts';
import { forgetOldSearches } from '../modules/search/missed-searches.ts';
import { offsiteFolder, picturePlace } from './open-context.ts';

const CLEAN_UPS = [
  forgetExpiredSessions,
  forgetExpiredCodes,
  ({ db, clock }: Context): Promise<void> => forgetExpiredKeys(db.write, clock()),
  ({ db }: Context): Promise<void> => forgetOldEvents(db),
  forgetOldCounts,
  forgetOldDeliveries,
  forgetOldImports,
  forgetOldMail,
  forgetOldSearches,
];

/** Gives a function that stops the work, and resolves once what is under way has finished. */
export async function startBackgroundWork(
  context: Context,
  config: Config,
  log: Logger,
  mayFetchFrom: AddressRule,
): Promise<() => Promise<void>> {
  const stopper = new AbortController();
  const { signal } = stopper;
  // Each loop listens for it, and Node takes more than ten for a leak.
  setMaxListeners(50, signal);

  const wait = (pause: number): Promise<void> =>
    sleep(pause, undefined, { signal }).catch(() => undefined);

  async function attempt(task: () => Promise<void>): Promise<void> {
    if (signal.aborted) return;
    await task().catch((error: unknown) => {
      log.error({ err: error }, 'background work failed');
    });
  }

  /** Its tasks run in turn, so that they need no connection each. */
  async function repeat(pause: number, ...tasks: (() => Promise<void>)[]): Promise<void> {
    while (!signal.aborted) {
      for (const task of tasks) await attempt(task);
      await wait(pause);
    }
  }

  const mailer =
    config.mail && (await createMailer(config.mail.smtpUrl, config.mail.from, config.api.url));
  const invoiceFile = (number: number): Promise<File> => issuedInvoiceFile(context, number);
  const webhooks = createWebhookSender(context, signal);
  const keeper =
    config.offsite &&
    createCopyKeeper(
      context,
      {
        address: config.offsite,
        sqliteFile: config.databaseUrl ? undefined : sqliteFile(config),
        pictures: picturePlace(config),
        folder: offsiteFolder(config),
      },
      signal,
    );
  const loops = [
    ...(keeper
      ? [repeat(2 * SECOND, keeper.copyIfDue), repeat(2 * SECOND, keeper.checkIfDue)]
      : []),
    repeat(SECOND / 2, webhooks.sendDue).then(webhooks.ended),
    repeat(60 * MINUTE, ...CLEAN_UPS.map((cleanUp) => (): Promise<void> => cleanUp(context))),
    repeat(60 * MINUTE, () => mailDueStatements(context)),
    repeat(SECOND, () => failInterruptedRuns(context)),
    repeat(2 * SECOND, () => sendDuePushes(context, poster(mayFetchFrom, signal))),
    repeat(SECOND / 2, () => fetchDuePictures(context, downloader(mayFetchFrom), signal)),
    // Not at once, so that an overdue backup does not slow the start.
    wait(MINUTE).then(() => repeat(MINUTE, () => takeDueBackup(context, signal))),
    ...(mailer
      ? [repeat(SECOND / 2, () => sendDueMail({ ...context, mailer, invoiceFile }, signal))]
      : []),
  ];
  return async () => {
    stopper.abort();
    await Promise.all([...loops, runsEnded(context)]);
  };
}
