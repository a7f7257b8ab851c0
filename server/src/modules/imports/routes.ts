import type { Schemas } from '@asswad/sdk/types';
import { signedIn, type Handlers, type Visitor } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { countAgainst } from '../limits/rate-limits.ts';
import { exportProducts } from './export-products.ts';
import { applyImport, undoImport } from './lifecycle.ts';
import { correctPreview, createPreview } from './previews.ts';
import { getImport, listImportRows, listImports } from './queries.ts';

type Served =
  | 'exportProducts'
  | 'listImports'
  | 'listImportRows'
  | `${'create' | 'get' | 'update' | 'apply' | 'undo'}Import`;

export function importRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  const permit = ({ caller }: Visitor): Promise<void> =>
    countAgainst(context, 'imports', String(signedIn(caller).id));
  return {
    exportProducts: () => exportProducts(context),
    listImports: ({ query }) => listImports(db, query),
    createImport: {
      permit,
      async handle({ body: { file }, caller }): Promise<Schemas['Import']> {
        const name = file instanceof File ? file.name : '';
        const upload = { name, bytes: Buffer.from(await file.arrayBuffer()) };
        return getImport(db, await createPreview(context, upload, signedIn(caller).username));
      },
    },
    getImport: ({ path }) => getImport(db, path.id),
    updateImport: {
      permit,
      async handle({ path, body }): Promise<Schemas['Import']> {
        await correctPreview(context, path.id, body);
        return getImport(db, path.id);
      },
    },
    listImportRows: ({ path, query }) => listImportRows(db.read, path.id, query),
    applyImport: {
      permit,
      async handle({ path, body }): Promise<Schemas['Import']> {
        await applyImport(context, path.id, body);
        return getImport(db, path.id);
      },
    },
    async undoImport({ path }): Promise<Schemas['Import']> {
      await undoImport(context, path.id);
      return getImport(db, path.id);
    },
  };
}
