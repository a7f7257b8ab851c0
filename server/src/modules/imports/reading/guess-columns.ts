import { sum } from '@asswad/domain';
import { readNumber } from '../../../adapters/spreadsheet/numbers.ts';
import type { Line } from '../../../adapters/spreadsheet/table.ts';
import { groupBy, uniqueBy } from '../../../lib/collections.ts';
import { HALAL_COLUMNS } from '../../catalog/halal-facts.ts';
import { FORMAT_NAMES, FORMATS, isRole, type Field, type Format, type Meaning } from './formats.ts';
import { findColumn, getCategoryLevel, headingKey, lookUp } from './headings.ts';

/** The fields that several columns can share. */
// prettier-ignore
export const SHARED_FIELDS: string[] = [
  'ignore', 'built_in', 'variant_name', 'category', 'description', 'search_terms',
  'is_active', 'is_hidden', 'barcode', 'tax_codes', 'image',
] satisfies Field[];

export type Table = { format: Format; headings: string[]; lines: Line[] };

const WOOCOMMERCE_TYPE = /^(simple|variable|variation|grouped|external)\b/i;

export const listValues = (lines: Line[], column: number): string[] =>
  lines.map(({ cells }) => cells[column] ?? '').filter(Boolean);

export const isNumber = (cell: string): boolean => readNumber(cell, '.') !== undefined;

export function guessFormat(headings: string[], lines: Line[]): Format {
  const keys = headings.map(headingKey);
  const has = (telltale: string): boolean =>
    telltale.split(', ').every((heading) => keys.includes(headingKey(heading)));
  const ids = listValues(lines, keys.indexOf('id'));
  if (ids.some((id) => /^s[a-f\d]{8}-\d/i.test(id))) return 'own';
  const told = FORMAT_NAMES.find((format) => FORMATS[format].telltales?.some(has));
  if (told) return told;
  const types = listValues(lines, findColumn('woocommerce', headings, 'type'));
  const known = types.filter((each) => WOOCOMMERCE_TYPE.test(each));
  return known.length > types.length / 2 ? 'woocommerce' : 'plain';
}

/** The likeliest that tells anything apart. */
function bestCategory(columns: number[], lines: Line[]): number[] {
  const kinds = (column: number): number =>
    new Set(listValues(lines, column).filter((value) => !/^uncategorized$/i.test(value))).size;
  const telling = columns.find((at) => kinds(at) > 1) ?? columns.find((at) => kinds(at) > 0);
  return telling === undefined ? columns.slice(0, 1) : [telling];
}

/** Of the columns that may mean one thing, the likeliest first, those that are read. */
function chooseColumns(table: Table, meaning: Meaning, rivals: number[]): number[] {
  const { format, headings, lines } = table;
  // A till without a web shop of its own marks nothing as online.
  const isOnline = (cell: string): boolean => !/^(0|unavailable)$/i.test(cell);
  if (meaning === 'is_active' && FORMATS[format].isTill && lines.length > 10)
    return rivals.filter((at) => listValues(lines, at).some(isOnline));
  if (meaning === 'category' && format !== 'plain') return bestCategory(rivals, lines);
  // A department, a category and a sub-category are levels. Two of one level are rivals.
  const levelOf = (at: number): number | undefined => getCategoryLevel(headings[at] ?? '');
  const levels = uniqueBy(rivals, levelOf).filter((at) => levelOf(at) !== undefined);
  if (meaning === 'category' && levels.length > 1) return levels;
  const mayShare = format !== 'plain' || meaning === 'barcode' || meaning === 'tax_codes';
  return mayShare && SHARED_FIELDS.includes(meaning) ? rivals : rivals.slice(0, 1);
}

export function guessColumns(table: Table): Field[] {
  const { format, headings, lines } = table;
  const known = headings.flatMap((heading, at) => {
    const found = lookUp(format, heading);
    return found ? [{ ...found, at }] : [];
  });
  const columns = headings.map((): Field => 'ignore');
  for (const [meaning, all] of groupBy(
    known.sort((a, b) => a.rank - b.rank),
    (each) => each.meaning,
  )) {
    // Of a mark that each location has, the first location's counts.
    const rivals = uniqueBy(all, ({ rank, at }) => (meaning === 'is_active' ? rank : at));
    for (const at of chooseColumns(
      table,
      meaning,
      rivals.map((each) => each.at),
    ))
      columns[at] = isRole(meaning) ? 'built_in' : meaning;
  }
  if (format !== 'plain') return columns;

  // Beside a list price and a profit, the price is what the shop pays.
  const keys = headings.map(headingKey);
  const [low, high] = [keys.indexOf('price'), keys.indexOf('listprice')];
  if (low >= 0 && high >= 0 && keys.includes('profit') && !columns.includes('cost'))
    [columns[low], columns[high]] = ['cost', 'price'];

  // By itself, a till's column of origins is no statement about meat.
  const facts = columns.filter((field) => HALAL_COLUMNS.some((column) => column === field));
  if (facts.join() === 'origin') columns[columns.indexOf('origin')] = 'ignore';

  // Many tills call the name a description, and number their products under `Item`.
  const [name, description] = [columns.indexOf('name'), columns.indexOf('description')];
  const isCode = (value: string): boolean => /^\S*\d\S*$/.test(value);
  const texts = listValues(lines, description);
  const areShort = texts.filter((text) => text.length <= 80).length > texts.length * 0.9;
  if (areShort && listValues(lines, name).every(isCode)) {
    if (name >= 0) columns[name] = columns.includes('sku') ? 'ignore' : 'sku';
    columns[description] = 'name';
  }
  return columns;
}

/** Without headings: the wordiest column is the name, and one of amounts with cents the price. */
export function guessByContent({ headings, lines }: Table): Field[] {
  const samples = headings.map((_, at) => listValues(lines.slice(0, 200), at));
  const countLetters = (value: string): number =>
    value.includes('://') ? 0 : value.slice(0, 30).replace(/\P{L}/gu, '').length;
  const letters = samples.map((values) => sum([...new Set(values)].map(countLetters)));
  const name = letters.indexOf(Math.max(1, ...letters));
  const isPrice = (value: string): boolean => isNumber(value) && /\p{Sc}|[.,]\d\d?$/u.test(value);
  const [price, rival] = samples.filter(
    (values) => values.filter(isPrice).length > values.length / 2,
  );
  return samples.map((values, at) =>
    values === price && !rival ? 'price' : at === name ? 'name' : 'ignore',
  );
}
