import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { listPrices } from './list-prices.ts';
import { matchPhotos } from './match-photos.ts';
import { updatePrices } from './update-prices.ts';

type Served = 'listPrices' | 'updatePrices' | 'matchPhotos';

export function shelfRoutes({ db }: Context): Pick<Handlers, Served> {
  return {
    listPrices: ({ query }) => listPrices(db, query),
    updatePrices: ({ body }) => updatePrices(db, body.changes),
    matchPhotos: ({ body }) => matchPhotos(db.read, body.names),
  };
}
