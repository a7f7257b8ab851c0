import type { Updateable } from 'kysely';
import { isFinalRefusal, type Mailer } from '../../adapters/smtp.ts';
import type { Row, Tables } from '../../db/tables.ts';
import { DAY, MINUTE, SECOND } from '../../lib/clock.ts';
import { reasonOf } from '../../lib/errors.ts';
import type { Context } from '../context.ts';
import { isPrivate } from './queue-mail.ts';
import { noteMailTested } from './tested-server.ts';

type Sender = Pick<Context, 'db' | 'clock' | 'mailServer' | 'log'> & {
  mailer: Mailer;
  invoiceFile: (number: number) => Promise<File>;
};

/** Longer than any one try can take. If its process dies, the mail is due again after this. */
const CLAIM_LASTS = 5 * MINUTE;

function retryDelay(attempts: number): number {
  return Math.min(2 ** attempts * SECOND, 10 * MINUTE);
}

/** Of several processes that see the same row, the count of attempts lets only one have it. */
async function claimNext({ db, clock }: Sender): Promise<Row<'mail'> | undefined> {
  const due = await db.read
    .selectFrom('mail')
    .select(['id', 'attempts'])
    .where('status', '=', 'queued')
    .where('next_attempt_at', '<=', clock())
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(1)
    .executeTakeFirst();
  if (!due) return undefined;
  return db.write
    .updateTable('mail')
    .set({ attempts: due.attempts + 1, next_attempt_at: clock() + CLAIM_LASTS })
    .where('id', '=', due.id)
    .where('attempts', '=', due.attempts)
    .returningAll()
    .executeTakeFirst();
}

async function attempt(
  { clock, mailer, log, invoiceFile }: Sender,
  mail: Row<'mail'>,
): Promise<Updateable<Tables['mail']>> {
  // A confirmation that comes days after the groceries only confuses.
  if (clock() - mail.queued_at > DAY) {
    log.warn({ mail: mail.id }, 'mail given up after a day');
    return { status: 'failed', last_error: mail.last_error ?? 'Not sent within a day.' };
  }
  try {
    const file = mail.invoice_number === null ? undefined : await invoiceFile(mail.invoice_number);
    await mailer({
      messageId: mail.message_id,
      to: mail.recipient,
      replyTo: mail.reply_to,
      subject: mail.subject,
      text: mail.text_body,
      html: mail.html_body,
      attachments: file
        ? [
            {
              filename: file.name,
              contentType: file.type,
              content: Buffer.from(await file.arrayBuffer()),
            },
          ]
        : [],
    });
    return { status: 'sent', sent_at: clock(), last_error: null };
  } catch (error) {
    const status = isFinalRefusal(error) ? 'failed' : 'queued';
    // A spam filter may quote the link that it dislikes.
    const reason = reasonOf(error).replace(/[\w-]{32,}/g, '…');
    log.warn({ mail: mail.id, status, reason }, 'mail not sent');
    const next_attempt_at = clock() + retryDelay(mail.attempts);
    return { status, next_attempt_at, last_error: reason };
  }
}

/** Tries each mail that is due, one after the other, until none is left or `stop` is signalled. */
export async function sendDueMail(sender: Sender, stop: AbortSignal): Promise<void> {
  while (!stop.aborted) {
    const mail = await claimNext(sender);
    if (!mail) return;
    const outcome = await attempt(sender, mail);
    if (mail.kind === 'test' && outcome.status === 'sent') await noteMailTested(sender);
    if (isPrivate(mail) && outcome.status !== 'queued')
      Object.assign(outcome, { text_body: '', html_body: '' });
    await sender.db.write.updateTable('mail').set(outcome).where('id', '=', mail.id).execute();
  }
}
