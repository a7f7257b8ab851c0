import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { listContactMessages, sendContactMessage } from './messages.ts';

export function contactRoutes(
  context: Context,
): Pick<Handlers, 'sendContactMessage' | 'listContactMessages'> {
  return {
    sendContactMessage: ({ body }) => sendContactMessage(context, body),
    listContactMessages: ({ query }) => listContactMessages(context.db.read, query.range),
  };
}
