// Our own export: a row for each thing that can be bought. In a row that has its ID, every cell is
// meant as it stands, so a blank clears. A row without one is read as in any list.
import { NAME_LENGTH, SKU_LENGTH } from '@asswad/domain';
import type { Meaning } from '../reading/formats.ts';
import { SHEET_FIELDS } from '../sheet-fields.ts';
import { addOffer, cutTo, readValues, readVariantName } from './common.ts';
import { emptyDraft, leaveOut, type Draft, type Goods, type Offer } from './draft.ts';
import { Entry } from './entry.ts';
import { NO_TAXES, ownId, readOwnId, readStockStamp } from './own-cells.ts';
import { readPlain } from './plain.ts';
import {
  isShortenedCode,
  readAmount,
  readBarcodes,
  readCode,
  readFlag,
  readPictures,
  readStock,
  readUnit,
  readWeight,
} from './values.ts';

const PRODUCT_CELLS = [
  'name',
  'category',
  'parent_category',
  'is_active',
  ...SHEET_FIELDS,
] as const;

type Read<Value> = (entry: Entry, meaning: Meaning) => Value;

const orBlank = <Value>(entry: Entry, meaning: Meaning, read: Read<Value>): Value | null =>
  entry.cell(meaning) === '' ? null : read(entry, meaning);

function readText(entry: Entry, meaning: Meaning, most = NAME_LENGTH): string | undefined {
  const text = entry.cell(meaning);
  return text && cutTo(most, text, meaning.replace('_', ' '), entry);
}

function readSku(entry: Entry, meaning: Meaning): string | undefined {
  const text = readText(entry, meaning, SKU_LENGTH);
  const isGuarded = entry.places(meaning).some((at) => entry.written[at]?.startsWith("'"));
  return !text || isGuarded || !isShortenedCode(text) ? text : readCode(entry, text);
}

/** Codes are kept even where this shop has no such tax yet. They charge nothing until it has. */
function readTaxCodes(entry: Entry, meaning: Meaning): string | undefined {
  const text = entry.cell(meaning);
  if (text === undefined) return undefined;
  const codes = [
    ...new Set(text === NO_TAXES ? [] : text.split(',').flatMap((code) => code.trim() || [])),
  ];
  const isList = codes.length <= 4 && codes.every((code) => code.length <= 12);
  const unknown = codes.filter((code) => !entry.source.taxes.some((tax) => tax.code === code));
  if (isList && unknown.length > 0) entry.note(`The shop has no tax ${unknown.join(' or ')}.`);
  const fault = 'Its taxes are not a list of up to four codes, and are not used.';
  return entry.accept(JSON.stringify(codes), !isList && fault);
}

/** What a row says of its own goods, or under `product_…` of its product's. */
function readGoods(entry: Entry, which: 'own' | 'shared'): Goods {
  const prefix = which === 'own' ? '' : 'product_';
  const listed = which === 'own' ? 'barcode' : 'product_barcodes';
  const [sku, codes] = [readSku(entry, `${prefix}sku`), readBarcodes(entry, listed)];
  const stamp = entry.text('exported_stock').slice(0, 50);
  return {
    outcome: entry.outcome,
    sku,
    barcodes: codes.length > 0 || entry.cell(listed) === '' ? codes : undefined,
    cost: orBlank(entry, `${prefix}cost`, readAmount),
    price: orBlank(entry, `${prefix}price`, readAmount),
    stock: which === 'own' ? orBlank(entry, 'stock', readStock) : readStock(entry, 'product_stock'),
    exported: stamp ? { stock: readStockStamp(stamp)[which], stamp } : undefined,
  };
}

const productFrom = (entry: Entry, hasVariants: boolean): Draft => ({
  ...emptyDraft(entry.outcome),
  isExact: true,
  name: entry.cell('name') || undefined,
  category: readText(entry, 'category') || undefined,
  parentCategory: orBlank(entry, 'parent_category', readText),
  values: readValues(entry, true),
  track_stock: readFlag(entry, 'tracker'),
  is_active: readFlag(entry, 'is_active'),
  tax_codes: readTaxCodes(entry, 'tax_codes'),
  pictures: readPictures(entry),
  ...(hasVariants && readGoods(entry, 'shared')),
});

function offerFrom(entry: Entry, isVariant: boolean): Offer {
  const offer: Offer = readGoods(entry, 'own');
  if (isVariant) offer.price ??= undefined;
  offer.name = entry.cell('variant_name') || undefined;
  offer.original_price = orBlank(entry, 'former_price', readAmount);
  offer.price_unit = readUnit(entry);
  offer.nominal_weight = orBlank(entry, 'nominal_weight', readWeight);
  offer.tax_codes = orBlank(entry, 'variant_taxes', readTaxCodes);
  return offer;
}

export function readOwn(entries: Entry[]): Draft[] {
  const products = new Map<string, { draft: Draft; head: Entry }>();
  const rowsById = new Map<string, number>();

  const added = entries.filter((entry) => {
    const id = readOwnId(entry.text('id'));
    if (!id) return true;
    const [sourceId, rowId] = [ownId(id.mark, id.product), ownId(id.mark, id.product, id.variant)];
    const twin = rowsById.get(rowId);
    if (twin)
      leaveOut(entry.outcome, `Row ${twin} has the same ID. Clear the ID to add something new.`);
    if (twin) return false;
    rowsById.set(rowId, entry.outcome.row);
    const isVariant = id.variant !== undefined;
    const { draft, head } = products.get(sourceId) ?? {
      draft: productFrom(entry, isVariant),
      head: entry,
    };
    products.set(sourceId, { draft: Object.assign(draft, { sourceId }), head });
    if (PRODUCT_CELLS.some((cell) => entry.cell(cell) && entry.cell(cell) !== head.cell(cell)))
      entry.note(`It differs from row ${head.outcome.row}, which alone describes the product.`);
    const offer = offerFrom(entry, isVariant);
    if (id.mark === entry.source.mark) [draft.ownId, offer.ownId] = [id.product, id.variant];
    draft.offers.push(offer);
    return false;
  });

  const drafts = [...products.values()].map(({ draft }) => draft);
  const byName = new Map(drafts.map((draft) => [draft.name, draft]));
  const others = added.filter((entry) => {
    const [product, variant] = [byName.get(entry.cell('name')), readVariantName(entry)];
    if (!variant || !product?.offers[0]?.name) return true;
    addOffer(product, entry, variant);
    return false;
  });
  return [...drafts, ...readPlain(others)];
}
