import { randomUUID } from 'node:crypto';
import type { Queryable } from '../../db/database.ts';
import { insertMany } from '../../db/insert-many.ts';
import { flag, type Row } from '../../db/tables.ts';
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

/** Pass the transaction that causes the mail, so that both are stored or neither is. */
export async function queueMail(
  db: Queryable,
  { clock, shopUrl }: Pick<Context, 'clock' | 'shopUrl'>,
  mail: Mail,
): Promise<number> {
  const now = clock();
  const row = {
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
  } as const;
  return (await insertMany(db, 'mail', [row], 'returning id'))[0]?.id ?? 0;
}
