import type { Schemas } from '@asswad/sdk/types';
import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { setupProgress } from './progress.ts';
import { setSampleCounter } from './sample-counter.ts';
import { removeSampleShop } from './sample-shop.ts';

export function setupRoutes(
  context: Context,
): Pick<Handlers, 'getSetup' | 'removeSampleShop' | 'setSampleCounter'> {
  return {
    getSetup: () => setupProgress(context),
    async setSampleCounter({ body }): Promise<Schemas['Setup']> {
      await setSampleCounter(context, body.is_on);
      return setupProgress(context);
    },
    removeSampleShop: () => removeSampleShop(context),
  };
}
