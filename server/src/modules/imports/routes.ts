import type { Handlers } from '../../http/handlers.ts';
import { unavailable } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';

type Served =
  | 'exportProducts'
  | 'listImports'
  | 'createImport'
  | 'getImport'
  | 'updateImport'
  | 'listImportRows'
  | 'applyImport'
  | 'undoImport';

export function importRoutes(_context: Context): Pick<Handlers, Served> {
  const missing = (): never => {
    throw unavailable('Not available.');
  };
  return {
    exportProducts: missing,
    listImports: missing,
    createImport: missing,
    getImport: missing,
    updateImport: missing,
    listImportRows: missing,
    applyImport: missing,
    undoImport: missing,
  };
}
