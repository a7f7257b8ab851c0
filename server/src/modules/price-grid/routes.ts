import { signedIn, type Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { listPrices } from './list-prices.ts';
import { updatePrices } from './update-prices.ts';

export function priceGridRoutes(context: Context): Pick<Handlers, 'listPrices' | 'updatePrices'> {
  const { db } = context;
  return {
    listPrices: ({ query }) => listPrices(context, query),
    updatePrices: ({ caller, body }) => updatePrices(db, signedIn(caller), body.changes),
  };
}
