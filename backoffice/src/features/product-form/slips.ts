// What is probably a mistake in a product's form. Only what was changed in it is questioned.
import { foldText } from '@asswad/domain';
import { pageRange } from '@asswad/sdk';
import { priceSlip, UNPRICED } from '../../entities/product/price-slip.ts';
import { readCents } from '../../lib/amounts.ts';
import { filledVariants, type Draft } from './draft.ts';
import { api } from '../../providers/api.ts';

type Row = Record<'key' | 'name' | 'sku' | 'price', string>;

const comparable = (text = ''): string => foldText(text).replace(/\s+/g, '');

const listRows = (draft: Draft | undefined): Row[] =>
  draft ? [draft, ...filledVariants(draft)] : [];

const isSoldUnpriced = (draft: Draft | undefined): boolean =>
  draft?.is_active === true && filledVariants(draft).length === 0 && !draft.price.trim();

async function otherHolder(sku: string, ownId: number | undefined): Promise<string | undefined> {
  const query = { filter: { q: sku }, range: pageRange(1, 20) };
  const found = await api.get('/product/products/', { query });
  return found.find(
    (product) =>
      product.id !== ownId &&
      [product, ...product.attributes].some((each) => comparable(each.sku) === comparable(sku)),
  )?.name;
}

export async function findSlips(
  draft: Draft,
  stored: { id?: number; draft?: Draft },
): Promise<string[]> {
  const [rows, variants] = [listRows(draft), filledVariants(draft)];
  const slips = new Set(isSoldUnpriced(draft) && !isSoldUnpriced(stored.draft) ? [UNPRICED] : []);
  for (const row of rows) {
    const before = listRows(stored.draft).find(({ key }) => key === row.key);
    const isNew = (field: 'name' | 'sku'): boolean =>
      comparable(row[field]) !== comparable(before?.[field]);
    const isRepeated = (field: 'name' | 'sku', among: Row[]): boolean =>
      among.some((other) => other !== row && comparable(other[field]) === comparable(row[field]));

    const slip = priceSlip(readCents(before?.price ?? ''), readCents(row.price));
    if (slip && (row !== draft || variants.length === 0)) slips.add(`${row.name}: ${slip}`);
    if (row !== draft && isNew('name') && isRepeated('name', variants))
      slips.add(`Two variants are named “${row.name.trim()}”.`);

    const sku = row.sku.trim();
    if (!sku || !isNew('sku')) continue;
    if (isRepeated('sku', rows)) slips.add(`The SKU ${sku} stands twice in this product.`);
    // Without a connection, the save that follows says so.
    const holder = await otherHolder(sku, stored.id).catch(() => undefined);
    if (holder) slips.add(`“${holder}” has the SKU ${sku} too.`);
  }
  return [...slips];
}
