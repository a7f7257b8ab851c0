import { toBarcodeKey } from '@asswad/domain';
import type { Row } from '../../../db/tables.ts';
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { quoted } from '../../../lib/text.ts';
import { parseBarcodes } from '../../catalog/barcodes.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { hasVariants, isKept, leaveOutDraft, type Draft } from '../formats/draft.ts';
import { nameKey, skuKey } from './keys.ts';
import { listBarcodes, listSkus, Matches, type Match } from './matches.ts';

type Coded = Match & { code: string };

const byKey = ({ code }: { code: string }): string => skuKey(code);

/** Only one of several variants is a match of its own. */
const listHolders = (product: WholeProduct): [WholeProduct | Row<'variants'>, Match][] =>
  [product, ...product.variants].map((holder, at) => [
    holder,
    { product, variant: product.variants.length > 1 ? product.variants[at - 1] : undefined },
  ]);

function listCodes(product: WholeProduct): Coded[] {
  const isShared = product.variants.some((variant) => variant.sku === product.sku);
  const holders = listHolders(product).slice(isShared ? 1 : 0);
  return holders.flatMap(([{ sku }, match]) => (sku ? { code: sku, ...match } : []));
}

/** Older imports kept a barcode as the SKU, or among the search terms. */
function listAnyBarcodes(product: WholeProduct): Coded[] {
  const own = listHolders(product).flatMap(([{ barcodes }, match]) =>
    parseBarcodes(barcodes).map((code) => ({ code, ...match })),
  );
  const skus = listCodes(product).filter(({ code }) => /\d{6}/.test(code));
  const terms = product.search_terms.match(/\b\w*\d{6,}\b/g) ?? [];
  return uniqueBy([...own, ...skus, ...terms.map((code) => ({ code, product }))], byKey);
}

/** A SKU that several rows or products have decides nothing, unless the name agrees too. */
function matchBySku(
  drafts: Draft[],
  matches: Matches,
  find: (draft: Draft, key: string) => Coded[],
): void {
  const said = drafts.flatMap((draft) =>
    [...new Set(listSkus(draft))].map((code) => ({ code, draft })),
  );
  const users = groupBy(said, byKey);

  for (const draft of drafts)
    for (const sku of listSkus(draft)) {
      const [{ name, outcome }, key] = [draft, skuKey(sku)];
      const sharers = users.get(key) ?? [];
      if (!matches.isOpen(draft) || (name && sharers.length > 50)) break;
      const rival = sharers.find((each) => each.draft !== draft && each.code === sku)?.draft;
      const alike = find(draft, key);
      let all: Match[] = alike.filter(({ code }) => code === sku);
      if (all.length === 0) all = alike;
      if (hasVariants(draft))
        all = [...new Set(all.map((each) => each.product))].map((product) => ({ product }));
      const needsName = name && (rival ?? all.length > 1);
      const [only, second] = all.filter(
        ({ product }) => !needsName || nameKey(product.name) === nameKey(name),
      );
      if (only && !second) {
        if (!matches.take(draft, only))
          leaveOutDraft(draft, `Another row already stands for the SKU ${sku}.`);
      } else if (!name && only)
        leaveOutDraft(draft, `${all.length} products have the SKU ${sku}. Add the name.`);
      else if (rival) outcome.notes.push(`Row ${rival.outcome.row} has the same SKU.`);
      else if (all.length > 1) outcome.notes.push(`${all.length} products have this SKU.`);
    }
}

export function matchByCode(drafts: Draft[], products: WholeProduct[], matches: Matches): void {
  const owners = groupBy(products.flatMap(listCodes), byKey);
  const holders = groupBy(products.flatMap(listAnyBarcodes), byKey);
  matchBySku(
    drafts,
    matches,
    ({ name }, key) => owners.get(key) ?? ((!name && holders.get(key)) || []),
  );

  const users = groupBy(drafts.flatMap(listBarcodes), skuKey);
  for (const draft of drafts)
    for (const key of listBarcodes(draft).map(skuKey)) {
      const [holder, rival] = holders.get(key) ?? [];
      if (!holder || rival) continue;
      const { product } = holder;
      const isRenamed = draft.name !== undefined && nameKey(draft.name) !== nameKey(product.name);
      if (isRenamed && users.get(key)?.length !== 1) continue;
      if (!matches.take(draft, hasVariants(draft) ? { product } : holder) || !isRenamed) continue;
      // A supplier has names and SKUs of its own.
      draft.outcome.notes.push(
        `It has the barcode of ${quoted(product.name)}, which keeps its name and SKU.`,
      );
      draft.name = draft.sku = undefined;
      if (listSkus(product).length > 0) for (const offer of draft.offers) offer.sku = undefined;
    }
}

/** A barcode belongs to one thing. Drops those that the shop, or an earlier row, gives to another. */
export function claimBarcodes(drafts: Draft[], matches: Matches, products: WholeProduct[]): void {
  const [holders, rows] = [new Map<string, WholeProduct>(), new Map<string, number>()];
  for (const product of products)
    for (const code of listBarcodes(product)) holders.set(toBarcodeKey(code), product);

  for (const draft of drafts.filter(isKept))
    for (const goods of [draft, ...draft.offers])
      goods.barcodes = goods.barcodes?.filter((code) => {
        const [key, { row, notes }] = [toBarcodeKey(code), goods.outcome];
        const [holder, first] = [holders.get(key), rows.get(key)];
        const isOthers = holder
          ? holder !== matches.found.get(draft)?.product
          : (first ?? row) !== row;
        const other = holder ? quoted(holder.name) : `Row ${first ?? row}`;
        if (isOthers) notes.push(`${other} has the barcode ${code}, so it is not given here too.`);
        else rows.set(key, first ?? row);
        return !isOthers && !first && (draft.isExact === true || !holder);
      });
}
