// What a row says of a product and of an offer, in the fields that all formats share.
import { NAME_LENGTH } from '@asswad/domain';
import { flag } from '../../../db/tables.ts';
import { headingKey } from '../reading/headings.ts';
import type { SheetField, SheetValues } from '../sheet-fields.ts';
import { mapSheetFields } from '../sheet-fields.ts';
import type { Draft, Offer } from './draft.ts';
import type { Entry } from './entry.ts';
import { cleanName, oneLine, quoted, withoutMarkup } from './text.ts';
import {
  parseInStock,
  readAmount,
  readCode,
  readFlag,
  readPictures,
  readStock,
  readTaxes,
  readUnit,
  readWeightCell,
} from './values.ts';

export function cutTo(most: number, text: string, what: string, entry: Entry): string {
  if (text.length <= most) return text;
  entry.note(`The ${what} is cut to ${most.toLocaleString('en-CA')} characters.`);
  return text.slice(0, most).toWellFormed().trim();
}

/**
 * Of more than two levels, the first and the last are kept. Shopify's own taxonomy has all food
 * under one, so there it is the last two.
 */
export function readCategory(
  path: string,
  entry: Entry,
): Pick<Draft, 'category' | 'parentCategory'> {
  const levels = cleanName(path)
    .split('>')
    .map(oneLine)
    .filter((name) => name && !/^uncategori[sz]ed$/i.test(name))
    .map((name) => cutTo(NAME_LENGTH, name, 'category', entry));
  const category = levels.pop();
  const parent = entry.source.layout.format === 'shopify' ? levels.at(-1) : levels[0];
  return {
    category,
    parentCategory: parent?.toLowerCase() === category?.toLowerCase() ? undefined : parent,
  };
}

function readDescription(entry: Entry): string {
  const { format } = entry.source.layout;
  const parts = entry.all('description').map((cell) => {
    // WooCommerce writes a line break as a backslash and an n.
    const text = format === 'woocommerce' ? cell.replaceAll('\\n', '\n') : cell;
    const isHtml = format !== 'plain' || /<\/\w+>|<br\b|&\w+;/i.test(text);
    return isHtml ? withoutMarkup(text) : text;
  });
  return [...new Set(parts)].join('\n').trim();
}

function readOneOf(
  values: Record<string, string>,
  text: string,
  label: string,
  entry: Entry,
): string | undefined {
  const [value] =
    Object.entries(values).find(([, words]) =>
      words.split(', ').some((word) => headingKey(word) === headingKey(text)),
    ) ?? [];
  const known = Object.keys(values).filter(Boolean).join(' nor ');
  if (value === undefined)
    entry.note(`Under ${label}, ${quoted(text)} is neither ${known}, and is not used.`);
  return value;
}

/** The declared fields, of which each format reads text in its own way. */
export function readValues(
  entry: Entry,
  readText: (column: SheetField) => string | undefined,
): SheetValues {
  return mapSheetFields(({ type, maxLength = NAME_LENGTH, label = '', values }, column) => {
    if (type === 'flag') return flag(readFlag(entry, column));
    const text = readText(column);
    if (text && values) return readOneOf(values, text, label, entry);
    return text && cutTo(maxLength, text, label.endsWith('s') ? `list of ${label}` : label, entry);
  }) as SheetValues;
}

/** A blank cell says nothing, so it changes nothing. */
export function draftFrom(entry: Entry): Draft {
  return {
    outcome: entry.outcome,
    sourceId: entry.cell('id') || undefined,
    name: cleanName(entry.cell('name') ?? '') || undefined,
    ...readCategory(entry.all('category').join('>'), entry),
    values: readValues(
      entry,
      (column) =>
        (column === 'description'
          ? readDescription(entry)
          : cleanName(entry.all(column).join(', '))) || undefined,
    ),
    is_active: readFlag(entry, 'is_active'),

    tax_codes: readTaxes(entry),
    pictures: readPictures(entry),
    barcodes: [],
    pictureRows: [],
    offers: [],
  };
}

/** With two prices the sale's is charged, and the other is the former price. 0 is no price. */
function readPrices(entry: Entry): Pick<Offer, 'price' | 'original_price' | 'loneSale'> {
  const usual = readAmount(entry, 'price');
  const sale = readAmount(entry, 'sale_price');
  const former = readAmount(entry, 'former_price');
  if (sale && usual && sale > usual) entry.note('The sale price is above the usual price.');
  const price = sale || usual;
  if (!entry.cell('price') && entry.cell('former_price') === undefined) {
    if (sale) return { price: sale, loneSale: sale };
    if (entry.cell('sale_price') === '') return { loneSale: null };
  }
  if (!price) {
    if (usual === 0 || sale === 0) entry.note('A price of 0 counts as no price.');
    return {};
  }
  const has = (field: 'price' | 'sale_price' | 'former_price'): boolean =>
    entry.cell(field) !== undefined;
  if (!has('former_price') && !(has('price') && has('sale_price'))) return { price };
  return { price, original_price: [former, usual].find((each = 0) => each > price) ?? null };
}

export const readVariantName = (entry: Entry): string | undefined =>
  cleanName(entry.all('variant_name').join(' / ')) || undefined;

/** Adds the row's offer. A barcode is the SKU where the file has none, and else a search term. */
export function addOffer(draft: Draft, entry: Entry, name: string | undefined): Offer {
  const barcode = readCode(entry, 'barcode');
  const hasSkus = entry.cell('sku') !== undefined;
  if (barcode && hasSkus) draft.barcodes.push(barcode);
  const isInStock = parseInStock(entry.cell('stock') ?? '');
  const offer = {
    outcome: entry.outcome,
    name,
    sku: hasSkus ? readCode(entry, 'sku') : barcode,
    ...readPrices(entry),
    price_unit: readUnit(entry),
    nominal_weight: readWeightCell(entry),
    stock: isInStock ? undefined : readStock(entry, 'stock'),
    isInStock,
  };
  draft.offers.push(offer);
  return offer;
}
