import { signedIn, type Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { orderPresenter } from '../orders/present.ts';
import { askerOf } from '../orders/routes.ts';
import { shopToday } from '../settings/settings.ts';
import { cashUp, countCash } from './cash-up.ts';
import { recordDelivery, recordFailedDelivery, recordPayment } from './door.ts';
import { packLine, substituteLine } from './pack-line.ts';
import { pickList } from './pick-list.ts';

type Served =
  | `${'update' | 'substitute'}OrderItem`
  | `record${'Payment' | 'Delivery' | 'FailedDelivery'}`
  | 'getPickList'
  | 'getCashUp'
  | 'countCash';

export function fulfilmentRoutes(context: Context): Pick<Handlers, Served> {
  const { read } = context.db;
  const shown = orderPresenter(context);
  return {
    getPickList: async ({ query }) =>
      pickList(read, query.date ?? (await shopToday(context)), query.window),
    updateOrderItem: (call) =>
      shown(call, packLine(context, askerOf(call), call.path.item, call.body)),
    substituteOrderItem: (call) =>
      shown(call, substituteLine(context, askerOf(call), call.path.item, call.body)),
    recordPayment: (call) => shown(call, recordPayment(context, askerOf(call), call.body)),
    recordDelivery: (call) => shown(call, recordDelivery(context, askerOf(call), call.body)),
    recordFailedDelivery: (call) =>
      shown(call, recordFailedDelivery(context, askerOf(call), call.body)),
    getCashUp: async ({ query }) => cashUp(read, query.date ?? (await shopToday(context))),
    countCash: ({ caller, body }) => countCash(context, signedIn(caller), body),
  };
}
