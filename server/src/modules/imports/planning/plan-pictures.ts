import { MAX_PICTURES, pluralize } from '@asswad/domain';
import { uniqueBy } from '../../../lib/collections.ts';
import { storedPictureAt } from '../../../lib/pictures.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import type { Draft, Picture } from '../formats/draft.ts';
import type { Catalogue } from './catalogue.ts';
import { addChange } from './describe.ts';

/** Those that the product neither has nor waits for. One that failed before is tried again. */
export function planPictures(
  { pictures, outcome }: Draft,
  product: WholeProduct | undefined,
  { fetches }: Catalogue,
): Picture[] {
  if (pictures.length === 0) return [];
  const statuses = new Map(fetches.get(product?.id ?? 0)?.map(({ url, status }) => [url, status]));
  const has = new Set<string | undefined>(product?.images.map(({ picture }) => picture));
  const wanted = uniqueBy(pictures, ({ url }) => url).filter(
    ({ url }) => !has.has(storedPictureAt(url)) && (statuses.get(url) ?? 'failed') === 'failed',
  );
  const taken = wanted.slice(0, Math.max(MAX_PICTURES - has.size, 0));
  if (taken.length < wanted.length)
    outcome.notes.push(`A product holds at most ${MAX_PICTURES} pictures.`);
  const fresh = taken.filter(({ url }) => !statuses.has(url)).length;
  if (product && fresh > 0) addChange(outcome, pluralize(fresh, 'new picture'));
  return taken;
}
