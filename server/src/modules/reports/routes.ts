import type { Schemas } from '@asswad/sdk/types';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { paginate } from '../../lib/listing.ts';
import { requireUser } from '../accounts/queries.ts';
import type { Context } from '../context.ts';
import { exportProducts } from '../imports/jobs.ts';
import { attention } from './attention.ts';
import { listAudit, recordExport } from './audit-trail.ts';
import { dashboard } from './dashboard.ts';
import { exportJournal } from './journal.ts';
import { listMargins } from './margins.ts';
import { exportSales, sales } from './sales.ts';
import { loadSpending } from './spending.ts';
import { exportOrders, exportUsers } from './spreadsheets.ts';

type Served =
  | 'getAttention'
  | 'getDashboard'
  | 'getSpending'
  | 'getSales'
  | 'listMargins'
  | 'listAudit'
  | 'exportProducts'
  | 'exportSales'
  | 'exportJournal'
  | 'exportOrders'
  | 'exportUsers';

export function reportRoutes(context: Context): Pick<Handlers, Served> {
  const { read } = context.db;
  return {
    getAttention: () => attention(context),
    getDashboard: ({ query }) => dashboard(context, query.days),
    async getSpending({ path }): Promise<Schemas['Spending']> {
      const { id } = await requireUser(read, path.id);
      return (await loadSpending(read, [id]))(id);
    },
    getSales: ({ query }) => sales(context, query),
    listMargins: async ({ query }) => paginate(await listMargins(context, query)),
    listAudit: ({ query }) => listAudit(context, query),

    exportSales: ({ caller, query }) =>
      recordExport(context, caller, 'Sales', query).then(() => exportSales(context, query)),
    exportJournal: ({ caller, query }) =>
      recordExport(context, caller, 'Journal', query).then(() => exportJournal(context, query)),
    exportOrders: ({ caller, query }) =>
      recordExport(context, caller, 'Orders', query.filter).then(() =>
        exportOrders(context, signedIn(caller), query),
      ),
    exportUsers: ({ caller, query }) =>
      recordExport(context, caller, 'Customers', query.filter).then(() =>
        exportUsers(context, query),
      ),
    exportProducts: ({ caller }) =>
      recordExport(context, caller, 'Catalogue').then(() =>
        exportProducts(context, can(caller, 'costs:read')),
      ),
  };
}
