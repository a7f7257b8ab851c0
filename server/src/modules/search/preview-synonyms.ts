import { byId } from '../../lib/collections.ts';
import type { Context } from '../context.ts';
import { rank } from './rank.ts';
import { indexSynonyms } from './search-index.ts';
import { readSynonymGroups, storedForm } from './synonyms.ts';
import { wordList } from './word-list.ts';

const NAMES_SHOWN = 5;

/** The shopper's own search for the first word, over the index as it would be with this group. */
export async function previewSynonyms(
  { db, searchIndex, productSignals }: Context,
  words: string[],
): Promise<{ count: number; names: string[] }> {
  const group = JSON.parse(storedForm(words)) as string[];
  const synonyms = wordList(indexSynonyms([...(await readSynonymGroups(db.read)), group]));
  const index = { ...(await searchIndex()), synonyms };
  const { ids: hits } = rank(index, group[0] ?? '', {
    wants: (product) => product.is_active === 1,
    signals: await productSignals(),
  });
  const products = byId(index.products);
  return {
    count: hits.length,
    names: hits.slice(0, NAMES_SHOWN).flatMap((id) => products.get(id)?.name ?? []),
  };
}
