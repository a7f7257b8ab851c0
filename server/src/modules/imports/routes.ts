import { fileWorker } from '../../adapters/worker.ts';
import { signedIn, type Handlers, type Visitor } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { consumeRateLimit } from '../limits/rate-limits.ts';
import { correctPreview, createPreview } from './jobs.ts';
import { getImport, listImportRows, listImports } from './queries.ts';
import { applyImport, undoImport } from './runs.ts';

type Served =
  | `${'create' | 'get' | 'update' | 'apply' | 'undo'}Import`
  | `listImport${'s' | 'Rows'}`;

export function importRoutes(context: Context): Pick<Handlers, Served> {
  const permit = ({ caller }: Visitor): Promise<void> =>
    consumeRateLimit(context, 'imports', String(signedIn(caller).id));

  return {
    listImports: ({ query }): ReturnType<typeof listImports> => {
      // Staff see this list while they choose a file.
      fileWorker.warmUp('makePreview', 'runImport');
      return listImports(context, query);
    },
    createImport: {
      permit,
      handle: ({ body: { file }, caller, commit }) =>
        createPreview(context, { file, username: signedIn(caller).username, choices: {} }, commit),
    },
    getImport: ({ path }) => getImport(context, path.id),
    updateImport: {
      permit,
      handle: ({ path: { id }, body }) =>
        correctPreview(context, id, body).then(() => getImport(context, id)),
    },
    listImportRows: ({ path, query }) => listImportRows(context.db.read, path.id, query),
    applyImport: {
      permit,
      handle: ({ caller, path: { id }, body, commit }) =>
        applyImport(context, { id, username: signedIn(caller).username, choices: body }, commit),
    },
    undoImport: ({ caller, path: { id }, commit }) =>
      commit((trx) => undoImport(trx, context, { id, username: signedIn(caller).username })),
  };
}
