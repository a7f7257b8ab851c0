// What a row says of a product and of an offer, in the fields that all formats share.
import { formatCount, NAME_LENGTH, share } from '@asswad/domain';
import { readNumber, scaledBy } from '../../../adapters/spreadsheet/numbers.ts';
import { flag } from '../../../db/tables.ts';
import { withoutMarkup } from '../../../lib/markup.ts';
import { oneLine, truncate } from '../../../lib/text.ts';
import type { Meaning } from '../reading/formats.ts';
import { headingKey } from '../reading/headings.ts';
import { mapSheetFields, type SheetValues } from '../sheet-fields.ts';
import { emptyDraft, isWeighed, type Draft, type Offer } from './draft.ts';
import { Entry } from './entry.ts';
import { readTaxes } from './taxes.ts';
import {
  isNot,
  parseInStock,
  parseYesNo,
  readAmount,
  readBarcodes,
  readCode,
  readFlag,
  readPictures,
  readStock,
  readUnit,
  readWeight,
} from './values.ts';

export function cutTo(most: number, text: string, what: string, entry: Entry): string {
  if (text.length <= most) return text;
  entry.note(`The ${what} is cut to ${formatCount(most)} characters.`);
  return truncate(text, most).trim();
}

/** Decodes `&amp;` and its like. All else in a name is meant as it stands, even `<b>`. */
export const cleanName = (cell: string): string =>
  oneLine(cell.replace(/&#?\w{1,10};/g, (entity) => withoutMarkup(entity) || ' ')).normalize();

/** WooCommerce writes a comma inside a value so. */
const readJoined = (entry: Entry, meaning: Meaning, joint: string): string | undefined =>
  cleanName(entry.all(meaning).join(joint)).replaceAll('\\,', ',') || undefined;

export const readVariantName = (entry: Entry): string | undefined =>
  readJoined(entry, 'variant_name', ' / ');

/** Of more than two levels, the first and the last are kept. Shopify has all food under one, so there the last two. */
function readCategory(entry: Entry): [category?: string, parent?: string] {
  const { list, level = '>' } = entry.source.spec.categories ?? {};
  // Square puts a category's id after a name that several have.
  const cell = cleanName(entry.all('category').join('>')).replace(/ \([A-Z\d]{24}\)/g, '');
  const paths = (list ? cell.split(list) : [cell]).map((each) =>
    each.replaceAll(level, '>').split('>'),
  );
  // Of a list, the most deeply nested is the most telling.
  const levels = (paths.sort((a, b) => b.length - a.length)[0] ?? [])
    .map((name) => name.replaceAll('\\,', ',').trim())
    .filter((name) => name && !/^uncategori[sz]ed$/i.test(name))
    .map((name) => cutTo(NAME_LENGTH, name, 'category', entry));
  const category = levels.pop();
  const parent = levels.at(entry.source.format === 'shopify' ? -1 : 0);
  return parent?.toLowerCase() === category?.toLowerCase() ? [category] : [category, parent];
}

function readDescription(entry: Entry): string | undefined {
  const { format, spec } = entry.source;
  const parts = entry.all('description').map((cell) => {
    // WooCommerce writes a line break as a backslash and an n.
    const text = format === 'woocommerce' ? cell.replaceAll('\\n', '\n') : cell;
    const isHtml = (format !== 'plain' && !spec.isTill) || /<\/\w+>|<br\b|&\w+;/i.test(text);
    return isHtml ? withoutMarkup(text) : text;
  });
  return [...new Set(parts)].join('\n').trim() || undefined;
}

/** The declared fields. Only in our own export is a blank text meant. */
export function readValues(entry: Entry, isExact = false): SheetValues {
  return mapSheetFields(({ type, maxLength = NAME_LENGTH, label = '', values }, column) => {
    if (entry.cell(column) === undefined) return undefined;
    if (type === 'flag') return flag(readFlag(entry, column));
    if (type === 'count') return readStock(entry, column);
    const read = column === 'description' ? readDescription : readJoined;
    const text = isExact ? entry.cell(column) : read(entry, column, ', ');
    if (!text) return text;
    if (!values) return cutTo(maxLength, text, label.replace(/.*s$/, 'list of $&'), entry);
    const means = (words = ''): boolean =>
      words.split(', ').map(headingKey).includes(headingKey(text));
    const value = Object.keys(values).find((each) => means(values[each]));
    const neither = `neither ${Object.keys(values).filter(Boolean).join(' nor ')}`;
    return entry.accept(value, value === undefined && `Under ${label}, ${isNot(text, neither)}`);
  }) as SheetValues;
}

export function readActive(entry: Entry): boolean | undefined {
  const [isActive, isHidden] = [readFlag(entry, 'is_active'), readFlag(entry, 'is_hidden')];
  return isHidden === undefined ? isActive : !isHidden && isActive !== false;
}

/** A blank cell says nothing, so it changes nothing. */
export function draftFrom(entry: Entry): Draft {
  const draft = emptyDraft(entry.outcome);
  draft.sourceId = entry.cell('id') || undefined;
  draft.name = cleanName(entry.text('name')) || undefined;
  [draft.category, draft.parentCategory] = readCategory(entry);
  draft.values = readValues(entry);
  draft.is_active = readActive(entry);
  draft.tax_codes = readTaxes(entry);
  draft.pictures = readPictures(entry);
  return draft;
}

/** From its own column while the sale runs, or from the product's discount. */
function readSalePrice(entry: Entry, usual: number | undefined): number | undefined {
  const readDay = (meaning: Meaning): string =>
    /^\d{4}-\d\d-\d\d/.exec(entry.text(meaning))?.[0] ?? '';
  const [from, to, { today }] = [readDay('sale_from'), readDay('sale_to'), entry.source];
  const isEarly = from > today && `Its sale starts on ${from}, and is not used.`;
  if (!entry.accept(true, to && to < today ? 'Its sale is over.' : isEarly)) return undefined;
  if (to && entry.cell('sale_price'))
    entry.note(`Its sale price stays after ${to}, until it is changed here.`);
  const product = entry.parent ?? entry;
  const discount = readAmount(product, 'discount');
  if (!usual || !discount) return readAmount(entry, 'sale_price');
  const isShare = /percent/i.test(product.text('discount_mode'));
  return Math.max(0, usual - (isShare ? share(usual, discount, 10_000) : discount));
}

/** With two prices the sale's is charged, and the other is the former price. 0 is no price. */
function readPrices(entry: Entry): Pick<Offer, 'price' | 'original_price' | 'loneSale'> {
  const has = (field: Meaning): boolean => entry.cell(field) !== undefined;
  const base = readAmount(entry, 'price') ?? (entry.parent && readAmount(entry.parent, 'price'));
  const surcharge = has('surcharge') ? (readNumber(entry.text('surcharge'), '.') ?? 0) : 0;
  const usual = base && Math.max(0, base + scaledBy(surcharge, 2));
  const [sale, former] = [readSalePrice(entry, usual), readAmount(entry, 'former_price')];
  if (sale && usual && sale > usual) entry.note('The sale price is above the usual price.');
  const price = sale || usual;
  if (!usual && !entry.cell('price') && !has('former_price')) {
    if (sale) return { price: sale, loneSale: sale };
    if (entry.cell('sale_price') === '') return { loneSale: null };
  }
  if (!price && (usual === 0 || sale === 0)) entry.note('A price of 0 counts as no price.');
  const hasTwo = has('former_price') || (has('price') && (has('sale_price') || has('discount')));
  if (!price || !hasTwo) return { price: price || undefined };
  return { price, original_price: [former, usual].find((each = 0) => each > price) ?? null };
}

export function addOffer(draft: Draft, entry: Entry, name: string | undefined): Offer {
  const { outcome } = entry;
  const taxes =
    name === undefined || outcome === draft.outcome ? draft.tax_codes : readTaxes(entry);
  const offer: Offer = {
    outcome,
    name,
    sku: readCode(entry),
    barcodes: readBarcodes(entry, 'barcode'),
  };
  // Tills write 0 for a cost that nobody gave.
  offer.cost = readAmount(entry, 'cost') || undefined;
  offer.tax_codes = taxes && (taxes === draft.tax_codes ? null : taxes);
  Object.assign(offer, readPrices(entry));
  offer.price_unit = readUnit(entry);
  offer.nominal_weight = readWeight(entry);
  offer.isInStock = parseInStock(entry.text('stock'));
  offer.stock = offer.isInStock ? undefined : readStock(entry, 'stock');
  if (parseYesNo(entry.text('tracker')) === false) offer.stock = null;
  offer.isStockAWeight = entry.source.spec.isTill && isWeighed(offer);
  draft.offers.push(offer);
  return offer;
}
