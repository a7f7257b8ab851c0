import type { FieldErrors, Order } from '@asswad/sdk/types';
import { signedIn, type Caller, type Handlers } from '../../http/handlers.ts';
import { found } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { countAgainst } from '../limits/rate-limits.ts';
import { requireAccess, type Asker } from './access.ts';
import { invoiceOf } from './billing.ts';
import { blockContact, listBlockedContacts, unblockContact } from './blocked-contacts.ts';
import { replaceLines } from './change-lines.ts';
import { resendConfirmation } from './confirmation.ts';
import { attemptOf, orderIdOf } from './idempotency.ts';
import { lineFaults } from './lines.ts';
import { moveOrder } from './move-order.ts';
import { orderFaults, placeOrder } from './place-order.ts';
import { orderPresenter, type WholeOrder } from './present.ts';
import { listOrders, requireOrder } from './queries.ts';
import { permitQuote, quoteOrder } from './quote-order.ts';
import { cancelOrder, updateOrder } from './update-order.ts';

type Served =
  | `${'get' | 'place' | 'placeGuest' | 'placePhone' | 'quote' | 'lookUp'}Order`
  | `${'update' | 'move' | 'cancel'}Order`
  | 'listOrders'
  | 'replaceOrderItems'
  | 'getInvoice'
  | 'sendConfirmationEmail'
  | 'listBlockedContacts'
  | 'blockContact'
  | 'unblockContact';

interface CallAboutOrder {
  caller: Caller | null;
  path: { id: number };
  query?: { key?: string };
}

export const askerOf = ({ caller, path, query }: CallAboutOrder): Asker => ({
  id: path.id,
  caller,
  key: query?.key,
});

export function orderRoutes(context: Context): Pick<Handlers, Served> {
  const { db, clock } = context;
  const shown = orderPresenter(context);

  async function visibleOrder(call: CallAboutOrder): Promise<WholeOrder> {
    const order = await requireOrder(db.read, call.path.id);
    requireAccess(order, askerOf(call), clock());
    return order;
  }
  /** Someone else's order is 404 even where the body is bad. */
  const hideOthers = (call: CallAboutOrder): Promise<FieldErrors> =>
    visibleOrder(call).then(() => ({}));

  const place: Handlers['placeOrder'] = {
    handle: (call) =>
      shown(
        call,
        placeOrder(context, call, call.body, { idempotencyKey: call.header['Idempotency-Key'] }),
      ),
    moreFaults: ({ body }) => orderFaults(db.read, body),
  };

  return {
    placeOrder: place,
    placeGuestOrder: place,
    placePhoneOrder: {
      handle: (call) =>
        shown(
          call,
          placeOrder(context, call, call.body, {
            idempotencyKey: call.header['Idempotency-Key'],
            isByPhone: true,
          }),
        ),
      moreFaults: ({ body }) => orderFaults(db.read, body),
    },
    async lookUpOrder({ caller, header, body }): Promise<Order> {
      const id = await orderIdOf(context, attemptOf(header['Idempotency-Key'] ?? '', caller, body));
      return shown({ caller }, requireOrder(db.read, found(id, 'order')));
    },
    quoteOrder: {
      permit: ({ caller }) => permitQuote(db.read, caller),
      handle: ({ body }) => quoteOrder(db.read, body.order_items),
      moreFaults: ({ body }) => lineFaults(db.read, body.order_items),
    },
    listOrders: ({ caller, query }) => listOrders(context, signedIn(caller), query),
    getOrder: (call) => shown(call, visibleOrder(call)),
    async getInvoice(call): Promise<File> {
      const order = await visibleOrder(call);
      // Drawing one takes far longer than any other read.
      if (!call.caller?.isStaff) await countAgainst(context, 'invoices', String(order.id));
      return invoiceOf(context, order, call.query.number);
    },

    updateOrder: (call) => shown(call, updateOrder(context, askerOf(call), call.body)),
    cancelOrder: (call) => shown(call, cancelOrder(context, askerOf(call))),
    replaceOrderItems: {
      handle: (call) => shown(call, replaceLines(context, askerOf(call), call.body)),
      moreFaults: hideOthers,
    },
    moveOrder: {
      handle: (call) => shown(call, moveOrder(context, askerOf(call), call.body)),
      moreFaults: hideOthers,
    },

    listBlockedContacts: ({ query }) => listBlockedContacts(db.read, query),
    blockContact: ({ caller, body }) => blockContact(context, signedIn(caller), body),
    unblockContact: ({ path }) => unblockContact(db.write, path.id),
    async sendConfirmationEmail({ caller, body }): Promise<{ detail: string }> {
      if (caller?.isStaff) await resendConfirmation(context, body.orderId);
      return { detail: 'Accepted.' };
    },
  };
}
