import { randomUUID } from 'node:crypto';
import type { Queryable } from '../../db/database.ts';
import type { Context } from '../context.ts';

export interface Mail {
  to: string;
  replyTo: string | null;
  subject: string;
  text: string;
  html: string;
  orderId: number | null;
}

/** Pass the transaction that causes the mail, so that both are stored or neither is. */
export async function queueMail(
  db: Queryable,
  { clock, shopUrl }: Pick<Context, 'clock' | 'shopUrl'>,
  mail: Mail,
): Promise<void> {
  await db
    .insertInto('mail')
    .values({
      // Fixed here, so that a mail sent twice across a crash is recognised as one.
      message_id: `<${randomUUID()}@${new URL(shopUrl).hostname}>`,
      order_id: mail.orderId,
      recipient: mail.to,
      reply_to: mail.replyTo,
      subject: mail.subject,
      text_body: mail.text,
      html_body: mail.html,
      status: 'queued',
      attempts: 0,
      created_at: clock(),
      next_attempt_at: clock(),
    })
    .execute();
}
