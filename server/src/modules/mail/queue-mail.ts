import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import { WITH_NEXT, type Queryable } from '../../db/database.ts';
import { insertForIds, insertMany } from '../../db/insert-many.ts';
import { flag, type Row, type Tables } from '../../db/tables.ts';
import type { Context } from '../context.ts';

export interface Mail {
  kind: Row<'mail'>['kind'];
  to: string;
  replyTo: string | null;
  subject: string;
  text: string;
  html: string;
  orderId: number | null;
  /** The number of the invoice to attach. */
  invoice?: number | null;
  /** Whoever reads it can take over an account, so staff may not. */
  isPrivate?: boolean;
}

type Sender = Pick<Context, 'clock' | 'shopUrl'>;

function toRow({ clock, shopUrl }: Sender, mail: Mail): Insertable<Tables['mail']> {
  const now = clock();
  return {
    // Fixed here, so that a mail sent twice across a crash is recognised as one.
    message_id: `<${randomUUID()}@${new URL(shopUrl).hostname}>`,
    kind: mail.kind,
    order_id: mail.orderId,
    recipient: mail.to,
    reply_to: mail.replyTo,
    subject: mail.subject,
    text_body: mail.text,
    html_body: mail.html,
    invoice_number: mail.invoice,
    is_private: flag(mail.isPrivate ?? false),
    status: 'queued',
    attempts: 0,
    created_at: now,
    queued_at: now,
    next_attempt_at: now,
  };
}

/** Pass the transaction that causes the mail, so that both are stored or neither is. */
export async function queueMail(db: Queryable, sender: Sender, mail: Mail): Promise<void> {
  await insertMany(db, 'mail', [toRow(sender, mail)], WITH_NEXT);
}

export async function queueMailForId(db: Queryable, sender: Sender, mail: Mail): Promise<number> {
  return (await insertForIds(db, 'mail', [toRow(sender, mail)]))[0] ?? 0;
}
