import { toBarcodeKey } from '@asswad/domain';
import { quoted } from '../../../lib/text.ts';
import { parseBarcodes } from '../../catalog/barcodes.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { isKept, type Draft, type Goods } from '../formats/draft.ts';
import { listBarcodes, Matches } from './matches.ts';

const MAX_BARCODES = 20;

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

type Stockroom = { barcodes?: string; cost?: number | null };

/** Any other file than our own export only adds barcodes. */
export function planStockroom(said: Goods, stored: Stockroom | undefined, draft: Draft): Stockroom {
  const kept = stored?.barcodes && !draft.isExact ? parseBarcodes(stored.barcodes) : [];
  const all = said.barcodes && [...kept, ...said.barcodes].slice(0, MAX_BARCODES);
  return { cost: said.cost, barcodes: all && JSON.stringify(all) };
}
