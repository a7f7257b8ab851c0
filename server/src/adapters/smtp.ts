import type { Transporter } from 'nodemailer';
import { SECOND } from '../lib/clock.ts';

interface Letter {
  messageId: string;
  to: string;
  replyTo: string | null;
  subject: string;
  text: string;
  html: string;
  attachments: { filename: string; contentType: string; content: Buffer }[];
}

/** Resolves once the mail server has taken the letter. */
export type Mailer = (letter: Letter) => Promise<void>;

/** Whether the mail server said never to try this letter again. */
export function isFinalRefusal(error: unknown): boolean {
  const { responseCode = 0, command = '' } = error as { responseCode?: number; command?: string };
  // A refused password or sender, or a 530 that asks for a password, is the shop's to fix: the
  // letter itself is still good.
  return responseCode >= 500 && responseCode !== 530 && ['RCPT TO', 'DATA'].includes(command);
}

async function transportTo(url: string): Promise<Transporter> {
  const { createTransport } = await import('nodemailer');
  // A relay on this machine usually signs its own certificate, and nobody can sit in between.
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(new URL(url).hostname);
  return createTransport({
    url,
    tls: { rejectUnauthorized: !isLocal },
    connectionTimeout: 10 * SECOND,
    greetingTimeout: 10 * SECOND,
    socketTimeout: 30 * SECOND,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
}

/** Connects and signs in, but sends nothing. */
export async function greetMailServer(url: string): Promise<void> {
  await (await transportTo(url)).verify();
}

export async function createMailer(url: string, from: string): Promise<Mailer> {
  const transport = await transportTo(url);
  return async ({ to, replyTo, ...letter }) => {
    // Given as objects, addresses are not parsed, so one can never turn into two.
    await transport.sendMail({
      ...letter,
      from,
      to: { name: '', address: to },
      ...(replyTo !== null && { replyTo: { name: '', address: replyTo } }),
    });
  };
}
