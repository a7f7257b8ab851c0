import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { countAgainst } from '../limits/rate-limits.ts';
import { deleteMessage, listMessages, markMessage } from './inbox.ts';
import { sendContactMessage } from './send-message.ts';

type Served = `${'send' | 'update' | 'delete'}ContactMessage` | 'listContactMessages';

export function contactRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  return {
    sendContactMessage: {
      permit: ({ address }) => countAgainst(context, 'messages', address),
      handle: ({ body }) => sendContactMessage(context, body),
    },
    listContactMessages: ({ query }) => listMessages(db.read, query),
    updateContactMessage: ({ path, body }) => markMessage(db.write, path.id, body.is_read),
    deleteContactMessage: ({ path }) => deleteMessage(db.write, path.id),
  };
}
