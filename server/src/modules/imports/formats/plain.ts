// Any list. Each row is a product, except that rows of one name with different variants are one.
import { variantKey } from '../planning/keys.ts';
import { addOffer, draftFrom, readVariantName } from './common.ts';
import { leaveOut, type Draft, type Offer } from './draft.ts';
import { Entry } from './entry.ts';

/** Punctuation alone is a line that someone drew across the list. */
const RULE = /^[\p{P}\p{Sk}\p{Sm}\s]+$/u;

export function readPlain(entries: Entry[]): Draft[] {
  const withVariants = new Map<string | undefined, Draft>();
  const rowsByCode = new Map<string, number>();

  return entries.flatMap((entry) => {
    const [own, variant] = [draftFrom(entry), readVariantName(entry)];
    // A till names a product on its first row only, and repeats its handle.
    const path = own.name && [own.name, own.parentCategory, own.category].join('\n').toLowerCase();
    const keys = [path, own.sourceId].filter(Boolean);
    const earlier = variant && withVariants.get(keys[0]);
    const isTwin = ({ name = '' }: Offer): boolean =>
      variantKey(name) === variantKey(variant ?? '');
    const draft = earlier && !earlier.offers.some(isTwin) ? earlier : own;
    const { sku, barcodes, price } = addOffer(draft, entry, variant);

    const key = sku ?? barcodes?.[0];
    const code = key && [key, draft.name, variant].join('\n').toLowerCase();
    const repeated = code && rowsByCode.get(code);
    const name = !price && RULE.test(draft.name ?? '') ? null : draft.name;
    if (repeated || !(name ?? key ?? draft.sourceId)) {
      draft.offers.pop();
      leaveOut(
        entry.outcome,
        repeated ? `It repeats the SKU of row ${repeated}.` : 'It has no name.',
      );
      return [];
    }
    if (code) rowsByCode.set(code, entry.outcome.row);
    if (draft !== own) draft.pictures.push(...own.pictures);
    else if (variant) for (const each of keys) withVariants.set(each, draft);
    return draft === own ? own : [];
  });
}
