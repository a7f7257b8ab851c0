// The order in which a file's products are looked for: our own id, the source's id under the same
// name, the SKU, the barcode, the name, and last the source's id under a new name.
import { byId, groupBy } from '../../../lib/collections.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { leaveOutDraft, type Draft } from '../formats/draft.ts';
import { nameKey } from './keys.ts';
import { matchByCode } from './match-by-code.ts';
import { matchByName } from './match-by-name.ts';
import { listBarcodes, listSkus, Matches, toSourceKey, type Origin } from './matches.ts';

export function matchDrafts(drafts: Draft[], products: WholeProduct[], origin: Origin): Matches {
  const [matches, withId, { format, layout }] = [new Matches(origin), byId(products), origin];
  const withKey = groupBy(products, (product) => product.source_key ?? '');
  const sharers = groupBy(drafts, (draft) => toSourceKey(draft, origin));
  function fromSource(draft: Draft): WholeProduct[] {
    const key = toSourceKey(draft, origin);
    return key && sharers.get(key)?.length === 1 ? (withKey.get(key) ?? []) : [];
  }

  for (const draft of drafts) {
    const namesake = fromSource(draft).find(
      ({ name }) => nameKey(name) === nameKey(draft.name ?? ''),
    );
    const product = withId.get(draft.ownId ?? 0) ?? namesake;
    if (product) matches.take(draft, { product });
  }
  matchByCode(drafts, products, matches);
  matchByName(drafts, products, matches);

  const hasHandles = format === 'shopify' || format === 'own';
  for (const draft of drafts.filter(matches.isOpen)) {
    const fits = (each: WholeProduct): boolean =>
      hasHandles || !draft.name || each.source_layout === layout;
    const [product, rival] = fromSource(draft).filter(fits);
    if ((product && !rival && matches.take(draft, { product })) || draft.name) continue;
    const [sku] = listSkus(draft);
    const code = sku ? `the SKU ${sku}` : (draft.sourceId ?? listBarcodes(draft)[0]);
    leaveOutDraft(draft, `It has no name${code ? `, and no product has ${code}` : ''}.`);
  }
  return matches;
}
