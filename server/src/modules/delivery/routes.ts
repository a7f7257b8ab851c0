import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { readSettings } from '../settings/settings.ts';
import { nextDelivery } from './next-delivery.ts';

export function deliveryRoutes({ db, clock }: Context): Pick<Handlers, 'getNextDelivery'> {
  return {
    getNextDelivery: async () => nextDelivery(clock(), await readSettings(db.read)),
  };
}
