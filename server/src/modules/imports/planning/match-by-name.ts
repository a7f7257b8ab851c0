// Names are not unique. Rows and products of one name are paired by what else they share, and in
// their order only where both are as many.
import { pluralize } from '@asswad/domain';
import { groupBy } from '../../../lib/collections.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { leaveOutDraft, type Draft, type Offer } from '../formats/draft.ts';
import { nameKey, skuKey, variantKey } from './keys.ts';
import { listSkus, Matches } from './matches.ts';

export const OTHER_CATEGORY = 'Other';

type Traits = Record<'sku' | 'category' | 'parent' | 'variant' | 'price', string>;

/** From the surest likeness to the weakest. */
const LIKENESSES: (keyof Traits)[][] = [
  ['sku', 'category', 'variant', 'price'],
  ['sku', 'category', 'variant'],
  ['category', 'price'],
  ['category', 'parent'],
  ['category'],
  ['price'],
  [],
];

function toTraits(whole: Draft | WholeProduct, hasVariantNames: boolean): Traits {
  const [category, parent, first] =
    'variants' in whole
      ? [
          whole.category_name,
          whole.parent_category_name,
          whole.variants[0] ?? { name: '', price: whole.price },
        ]
      : [whole.category, whole.parentCategory, whole.offers[0]];
  return {
    sku: skuKey(listSkus(whole)[0] ?? ''),
    category: nameKey(category ?? OTHER_CATEGORY),
    parent: nameKey(parent ?? ''),
    variant: hasVariantNames ? variantKey(first?.name ?? '') : '',
    price: String(first?.price ?? 0),
  };
}

function pairNamesakes(drafts: Draft[], products: WholeProduct[], matches: Matches): void {
  const hasVariantNames = drafts.some((draft) => draft.offers[0]?.name);
  const free = (): WholeProduct[] => products.filter((product) => matches.isFree({ product }));

  for (const [step, likeness] of LIKENESSES.entries()) {
    function toKey(whole: Draft | WholeProduct): string {
      const traits = toTraits(whole, hasVariantNames);
      return likeness.map((trait) => traits[trait]).join('\n');
    }
    const alike = groupBy(free(), toKey);
    for (const [key, rows] of groupBy(drafts.filter(matches.isOpen), toKey)) {
      const candidates = alike.get(key) ?? [];
      if (step > 0 && candidates.length !== rows.length) continue;
      for (const [at, draft] of rows.entries()) {
        const product = candidates[at];
        if (!product || matches.isOther(draft, product) || !matches.take(draft, { product }))
          continue;
        if (step > 0 && rows.length > 1)
          draft.outcome.notes.push('Rows and products of this name are paired in their order.');
      }
    }
  }

  const left = free().slice(0, 100);
  const counts = `${pluralize(products.length, 'product')} of this name and the file ${drafts.length}`;
  for (const draft of drafts.filter(matches.isOpen))
    if (!left.every((product) => matches.isOther(draft, product)))
      leaveOutDraft(draft, `The shop has ${counts}, so it is unclear which is meant. Add a SKU.`);
}

/** A sample product is taken over only where it fits, and never stands in the way of real ones. */
function canBeMeant({ is_sample, variants }: WholeProduct, rows: Draft[]): boolean {
  const fits = ({ name }: Offer): boolean =>
    name ? variants.some((each) => variantKey(each.name) === variantKey(name)) : !variants[1];
  return !is_sample || (rows.length === 1 && rows.every(({ offers }) => offers.every(fits)));
}

export function matchByName(drafts: Draft[], products: WholeProduct[], matches: Matches): void {
  const productsByName = groupBy(products, ({ name }) => nameKey(name));
  for (const [name, rows] of groupBy(drafts, (draft) => nameKey(draft.name ?? ''))) {
    if (name === '') continue;
    const namesakes = productsByName.get(name) ?? [];
    const meant = namesakes.filter((product) => canBeMeant(product, rows));
    if (meant.length > 0 && rows.some(matches.isOpen)) pairNamesakes(rows, meant, matches);
    for (const draft of rows.filter(matches.isOpen)) {
      const twin = rows.find((each) => each !== draft);
      const other = twin ? `Row ${twin.outcome.row}` : namesakes[0] && 'A product in the shop';
      if (other) draft.outcome.notes.push(`${other} has the same name. They are kept apart.`);
    }
  }
}
