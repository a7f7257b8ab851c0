import type { Handlers } from '../../http/handlers.ts';
import { unavailable } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';

type Served = 'listPrices' | 'updatePrices' | 'matchPhotos';

export function shelfRoutes(_context: Context): Pick<Handlers, Served> {
  const missing = (): never => {
    throw unavailable('Not available.');
  };
  return { listPrices: missing, updatePrices: missing, matchPhotos: missing };
}
