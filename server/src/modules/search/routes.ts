import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { countAgainst } from '../limits/rate-limits.ts';
import { countMissedSearch, dismissMissedSearch, listMissedSearches } from './missed-searches.ts';
import { createSynonyms, deleteSynonyms, listSynonyms, updateSynonyms } from './synonyms.ts';

type Served =
  | `${'list' | 'create' | 'update' | 'delete'}Synonyms`
  | `${'report' | 'dismiss'}MissedSearch`
  | 'listMissedSearches';

export function searchRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  return {
    listSynonyms: ({ query }) => listSynonyms(db.read, query),
    createSynonyms: ({ body }) => createSynonyms(db, body.words),
    updateSynonyms: ({ path, body }) => updateSynonyms(db, path.id, body.words),
    deleteSynonyms: ({ path }) => deleteSynonyms(db, path.id),

    listMissedSearches: ({ query }) => listMissedSearches(db, query.range),
    reportMissedSearch: {
      permit: ({ address }) => countAgainst(context, 'missedSearches', address),
      async handle({ body }): Promise<{ detail: string }> {
        await countMissedSearch(context, body.q);
        return { detail: 'Accepted.' };
      },
    },
    dismissMissedSearch: ({ path }) => dismissMissedSearch(db, path.id),
  };
}
