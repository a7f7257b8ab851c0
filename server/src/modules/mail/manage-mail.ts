// What staff ask of the queue. Each use case gives the id of the mail that it queued.
import type { Queryable, Trx } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { DAY } from '../../lib/clock.ts';
import { html } from '../../lib/html.ts';
import { conflict, found } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { readSettings } from '../settings/settings.ts';
import { inLayout } from './layout.ts';
import { requireMail } from './queries.ts';
import { queueMailForId } from './queue-mail.ts';

function requireMailServer({ mailServer }: Context): void {
  if (mailServer !== undefined) return;
  throw conflict({
    code: 'mail_not_set_up',
    detail: 'The shop has no mail server. Set SMTP_URL and MAIL_FROM, and start it again.',
  });
}

export async function sendTestMail(trx: Trx, context: Context, to: string): Promise<number> {
  requireMailServer(context);
  const text = 'Mail from the shop works. If this landed in spam, so may your customers’ mail.';
  const settings = await readSettings(trx);
  const content = {
    subject: `A test from ${settings.shop_name}`,
    text,
    html: html`<p>${text}</p>`,
  };
  return queueMailForId(trx, context, {
    ...inLayout(content, settings, context.apiUrl),
    kind: 'test',
    to,
    replyTo: null,
    orderId: null,
  });
}

/** A customer's mail follows its order to a corrected address, with the key that came with that. */
async function readdressed(trx: Trx, mail: Row<'mail'>): Promise<Row<'mail'>> {
  if (mail.order_id === null || mail.kind === 'new_order') return mail;
  const { customer_email, key } = await trx
    .selectFrom('orders')
    .select(['customer_email', 'key'])
    .where('id', '=', mail.order_id)
    .executeTakeFirstOrThrow();
  if (!customer_email)
    throw conflict({
      code: 'order_changed',
      detail: 'This order no longer has an e-mail address.',
    });
  const rekeyed = (body: string): string => body.replace(/(?<=#key=)[\da-f]{32}/g, key);
  return {
    ...mail,
    recipient: customer_email,
    text_body: rekeyed(mail.text_body),
    html_body: rekeyed(mail.html_body),
  };
}

export async function resendMail(trx: Trx, context: Context, id: number): Promise<number> {
  const { clock } = context;
  const mail = await readdressed(trx, await requireMail(trx, id));
  if (mail.is_private)
    throw conflict({ code: 'mail_private', detail: 'Only the customer can ask for a new link.' });
  requireMailServer(context);
  if (mail.status === 'sent') {
    // Under its old Message-ID, a mail program would hide it as a duplicate.
    return queueMailForId(trx, context, {
      kind: mail.kind,
      to: mail.recipient,
      replyTo: mail.reply_to,
      subject: mail.subject,
      text: mail.text_body,
      html: mail.html_body,
      orderId: mail.order_id,
      invoice: mail.invoice_number,
    });
  }

  const { recipient, text_body, html_body } = mail;
  const { numUpdatedRows } = await trx
    .updateTable('mail')
    .set({ recipient, text_body, html_body })
    .set({ status: 'queued', queued_at: clock(), next_attempt_at: clock(), last_error: null })
    .where('id', '=', id)
    .where('status', '=', 'failed')
    .executeTakeFirstOrThrow();
  if (numUpdatedRows > 0) return id;
  throw conflict({ code: 'mail_waiting', detail: 'This mail is already waiting to be sent.' });
}

export async function deleteMail(db: Queryable, id: number): Promise<void> {
  found(
    await db.deleteFrom('mail').where('id', '=', id).returning('id').executeTakeFirst(),
    'mail',
  );
}

export async function forgetOldMail({ db, clock }: Context): Promise<void> {
  await db.write
    .deleteFrom('mail')
    .where('queued_at', '<', clock() - 90 * DAY)
    .execute();
}
