import type { Contract } from '../http/contract.ts';
import type { Handlers } from '../http/handlers.ts';
import { unavailable } from '../lib/refusals.ts';
import type { Context } from '../modules/context.ts';

export function serviceRoutes(
  { db, apiUrl }: Context,
  contract: Contract,
): Pick<Handlers, 'getIndex' | 'getHealth' | 'getContract'> {
  return {
    getIndex: () => ({
      name: contract.info.title,
      version: contract.info.version,
      links: { contract: `${apiUrl}/openapi.yaml`, health: `${apiUrl}/healthz` },
    }),
    async getHealth(): Promise<{ status: 'ok' }> {
      await db.read
        .selectFrom('versions')
        .select('name')
        .execute()
        .catch(() => {
          throw unavailable('The database does not answer.');
        });
      return { status: 'ok' };
    },
    getContract: () => contract.text,
  };
}
