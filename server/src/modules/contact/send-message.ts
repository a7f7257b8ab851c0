import type { Schemas } from '@asswad/sdk/types';
import type { Trx } from '../../db/database.ts';
import { html } from '../../lib/html.ts';
import type { Context } from '../context.ts';
import { inLayout, type Content } from '../mail/layout.ts';
import { queueMail } from '../mail/queue-mail.ts';
import { shopsAddress } from '../mail/shops-address.ts';
import { readSettings } from '../settings/settings.ts';
import { toMessageJson, type Message } from './inbox.ts';

function composeMail({ name, email, phone, message }: Message): Content {
  const sender = [name, email, phone].filter(Boolean).join('\n');
  return {
    subject: `Message from ${name.replace(/\s+/g, ' ')}`,
    text: `${message}\n\nFrom:\n${sender}\n\nReply to this mail to answer.`,
    html: html`<p dir="auto" style="white-space:pre-line">${message}</p>
      <p style="white-space:pre-line;color:#59635c">${sender}</p>
      <p>Reply to this mail to answer.</p>`,
  };
}

/** The sender gets no copy: with one, anyone could have the shop mail their words to any address. */
export async function sendContactMessage(
  trx: Trx,
  context: Context,
  sent: Schemas['NewContactMessage'],
): Promise<Message> {
  const message = toMessageJson(
    await trx
      .insertInto('contact_messages')
      .values({ phone: '', ...sent, created_at: context.clock() })
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  const settings = await readSettings(trx);
  const to = await shopsAddress(trx, settings);
  if (to)
    await queueMail(trx, context, {
      ...inLayout(composeMail(message), settings, context.apiUrl),
      kind: 'contact',
      to,
      replyTo: message.email,
      orderId: null,
    });
  return message;
}
