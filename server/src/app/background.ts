// The work that no request waits for.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { createMailer } from '../adapters/smtp.ts';
import type { Config } from '../config/config.ts';
import { MINUTE, SECOND } from '../lib/clock.ts';
import { forgetExpiredCodes } from '../modules/accounts/one-time-codes.ts';
import { forgetExpiredSessions } from '../modules/accounts/sessions.ts';
import type { Context } from '../modules/context.ts';
import { sendDueMail } from '../modules/mail/send-due-mail.ts';
import { forgetExpiredKeys } from '../modules/orders/idempotency.ts';

/** Gives a function that stops the work, and resolves once what is under way has finished. */
export async function startBackgroundWork(
  context: Context,
  config: Config,
  log: Logger,
): Promise<() => Promise<void>> {
  const stopper = new AbortController();
  const { signal } = stopper;

  async function repeat(pause: number, task: () => Promise<void>): Promise<void> {
    while (!signal.aborted) {
      await task().catch((error: unknown) => {
        log.error({ err: error }, 'background work failed');
      });
      await sleep(pause, undefined, { signal }).catch(() => undefined);
    }
  }

  const mailer = config.mail && (await createMailer(config.mail.smtpUrl, config.mail.from));
  const loops = [
    repeat(60 * MINUTE, () => forgetExpiredSessions(context)),
    repeat(60 * MINUTE, () => forgetExpiredCodes(context)),
    repeat(60 * MINUTE, () => forgetExpiredKeys(context)),
    ...(mailer ? [repeat(SECOND / 2, () => sendDueMail({ ...context, mailer, log }, signal))] : []),
  ];
  return async () => {
    stopper.abort();
    await Promise.all(loops);
  };
}
