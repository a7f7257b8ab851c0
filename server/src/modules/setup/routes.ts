import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { setupProgress } from './progress.ts';
import { removeSampleShop } from './sample-shop.ts';

export function setupRoutes(context: Context): Pick<Handlers, 'getSetup' | 'removeSampleShop'> {
  return {
    getSetup: () => setupProgress(context),
    removeSampleShop: () => removeSampleShop(context),
  };
}
