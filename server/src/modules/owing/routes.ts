import type { Schemas } from '@asswad/sdk/types';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { paginate } from '../../lib/listing.ts';
import { requireUser } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { orderChanger } from '../orders/routes.ts';
import { shopToday } from '../settings/settings.ts';
import { recordAccountPayment } from './account-payment.ts';
import { listOwing } from './list-owing.ts';
import { remindOfBalance } from './remind.ts';
import { loadStatement, mailStatement } from './statements.ts';

type Served =
  | 'listOwing'
  | 'remindOfBalance'
  | 'recordAccountPayment'
  | `${'get' | 'mail'}Statement`;

export function owingRoutes(context: Context): Pick<Handlers, Served> {
  const { read } = context.db;
  const changed = orderChanger(context, 'orders:write');
  const chooseMonth = async ({ month }: { month?: string }): Promise<string> =>
    month ?? (await shopToday(context)).slice(0, 7);
  return {
    listOwing: async ({ query }) => paginate(await listOwing(context, read), query.range),
    remindOfBalance: (call) => changed(call, remindOfBalance),
    recordAccountPayment: ({ caller, path, body, commit }) =>
      commit((trx) => recordAccountPayment(trx, context, signedIn(caller), path.id, body)),
    getStatement: async ({ path, query }) =>
      loadStatement(read, (await requireUser(read, path.id)).id, await chooseMonth(query)),
    async mailStatement({ path, query, commit }): Promise<Schemas['Statement']> {
      const month = await chooseMonth(query);
      return commit((trx) => mailStatement(trx, context, path.id, month));
    },
  };
}
