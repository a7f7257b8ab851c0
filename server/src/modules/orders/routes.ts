import type { Order } from '@asswad/sdk/types';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { found, notFound } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { blockContact, listBlockedContacts, unblockContact } from './blocked-contacts.ts';
import { resendConfirmation } from './confirmation.ts';
import { attemptOf, orderIdOf } from './idempotency.ts';
import { lineFaults } from './lines.ts';
import { placeOrder } from './place-order.ts';
import { maySee, presentOrder } from './present.ts';
import { listOrders, requireOrder } from './queries.ts';
import { permitQuote, quoteOrder } from './quote-order.ts';
import { updateOrder } from './update-order.ts';

type Served =
  | 'listOrders'
  | 'getOrder'
  | 'placeOrder'
  | 'placeGuestOrder'
  | 'quoteOrder'
  | 'lookUpOrder'
  | 'updateOrder'
  | 'sendConfirmationEmail'
  | 'listBlockedContacts'
  | 'blockContact'
  | 'unblockContact';

export function orderRoutes(context: Context): Pick<Handlers, Served> {
  const { db, clock, apiUrl } = context;
  const place: Handlers['placeOrder'] = {
    handle: async ({ caller, address, header, body }) =>
      presentOrder(
        await placeOrder(context, { caller, address }, body, header['Idempotency-Key']),
        caller,
        apiUrl,
      ),
    moreFaults: ({ body }) => lineFaults(db.read, body.order_items),
  };

  return {
    placeOrder: place,
    placeGuestOrder: place,
    async lookUpOrder({ caller, header, body }): Promise<Order> {
      const id = await orderIdOf(context, attemptOf(header['Idempotency-Key'] ?? '', caller, body));
      return presentOrder(await requireOrder(db.read, found(id, 'order')), caller, apiUrl);
    },
    quoteOrder: {
      permit: ({ caller }) => permitQuote(db.read, caller),
      handle: ({ body }) => quoteOrder(db.read, body.order_items),
      moreFaults: ({ body }) => lineFaults(db.read, body.order_items),
    },
    listOrders: ({ caller, query }) => listOrders(context, signedIn(caller), query),
    async getOrder({ caller, path, query }): Promise<Order> {
      const order = await requireOrder(db.read, path.id);
      if (!maySee(order, caller, query.key, clock())) throw notFound('order');
      return presentOrder(order, caller, apiUrl);
    },
    updateOrder: async ({ caller, path, body }) =>
      presentOrder(await updateOrder(context, signedIn(caller), path.id, body), caller, apiUrl),
    listBlockedContacts: ({ query }) => listBlockedContacts(db.read, query),
    blockContact: ({ caller, body }) => blockContact(context, signedIn(caller), body),
    unblockContact: ({ path }) => unblockContact(db.write, path.id),
    async sendConfirmationEmail({ caller, body }): Promise<{ detail: string }> {
      if (caller?.isStaff) await resendConfirmation(context, body.orderId);
      return { detail: 'Accepted.' };
    },
  };
}
