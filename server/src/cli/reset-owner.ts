import { createLogger } from '../adapters/logger.ts';
import { openContext } from '../app/open-context.ts';
import type { Config } from '../config/config.ts';
import { systemClock } from '../lib/clock.ts';
import { StartError } from '../lib/errors.ts';
import { resetOwner } from '../modules/accounts/reset-password.ts';
import { requireShop } from './existing-shop.ts';

/** Works while the shop is running, too. Gives what to print. */
export async function resetOwnerCommand(config: Config): Promise<string> {
  await requireShop(config, 'let the owner into');
  const context = await openContext(config, systemClock, createLogger('error'));
  const owner = await resetOwner(context).finally(context.db.close);
  if (!owner)
    throw new StartError(
      'This shop has no owner yet. Check DATA_DIR and DATABASE_URL, or start it once.',
    );
  return [
    'The owner is signed out everywhere, and can now sign in with:',
    '',
    `  Username     ${owner.username}`,
    `  Password     ${owner.password}`,
  ].join('\n');
}
