// What headings mean. Each list has its likeliest first.
import { foldAccents } from '@asswad/domain';
import { memoize } from '../../../lib/collections.ts';
import { mapSheetFields, SHEET_FIELDS, type SheetField } from '../sheet-fields.ts';
import { FORMATS, isRole, type Field, type Format, type Meaning } from './formats.ts';

/** What staff can say that a column holds. */
export const FIELDS = [
  'ignore',
  ...Object.keys(FORMATS.plain.headings ?? {}),
  ...SHEET_FIELDS,
].filter((meaning) => !isRole(meaning)) as Field[];

/** Case, accents, spacing and anything in brackets make no difference: `Price [Main St]` is `price`. */
export function headingKey(heading: string): string {
  return foldAccents(heading.slice(0, 100))
    .replace(/(?<=.)(\(.*\)|\[.*\])/g, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const declaredHeadings = (format: Format): Record<SheetField, string> =>
  mapSheetFields(({ headings }) => headings?.[format]);
const DECLARED = declaredHeadings('own');

/** The headings of the shop's own export. Programs rely on their order, so a new field comes last. */
export const OWN_HEADINGS = {
  id: 'ID',
  name: 'Name',
  variant_name: 'Variant',
  sku: 'SKU',
  category: 'Category',
  price: 'Price',
  former_price: 'Former price',
  stock: 'Stock',
  tracker: 'Track stock',
  is_active: 'Active',
  is_featured: DECLARED.is_featured,
  price_unit: 'Price unit',
  nominal_weight: 'Nominal weight',
  tax_codes: 'Taxes',
  description: DECLARED.description,
  search_terms: DECLARED.search_terms,
  image: 'Pictures',
  alt_texts: 'Picture descriptions',
  variant_taxes: 'Variant taxes',
  product_sku: 'Product SKU',
  product_price: 'Product price',
  product_stock: 'Shared stock',
  exported_stock: 'Stock when exported',
  parent_category: 'Parent category',
  ...(DECLARED as object),
  barcode: 'Barcodes',
  cost: 'Cost',
  product_barcodes: 'Product barcodes',
  product_cost: 'Product cost',
} satisfies Partial<Record<Meaning, string>>;

const CATEGORY_LEVELS = [
  /^(department|departamento|dept|aisle|rayon|(main|parent)category)$/,
  /[ck]ategor|famil/,
  /^(sub|sous|alt)([ck]ategor|famil)/,
];

/** How narrow a kind of category a heading names, from 0. */
export function getCategoryLevel(heading: string): number | undefined {
  const key = headingKey(heading);
  return [2, 0, 1].find((level) => CATEGORY_LEVELS[level]?.test(key));
}

type Known = { meaning: Meaning; rank: number };

const listHeadings = (format: Format): object => ({
  ...(format === 'own' ? OWN_HEADINGS : FORMATS[format].headings),
  ...declaredHeadings(format),
});

function indexHeadings(format: Format): Map<string, Known> {
  const own = Object.entries(listHeadings(format)) as [Meaning, string][];
  const usual = Object.entries(FORMATS[format].isTill ? listHeadings('plain') : {}) as typeof own;
  const known = new Map<string, Known>();
  for (const [meaning, list] of [
    ...usual.filter(([each]) => !(each in listHeadings(format))),
    ...own,
  ])
    for (const [rank, heading] of list.split(', ').filter(Boolean).entries())
      known.set(headingKey(heading) + (heading.endsWith('*') ? '*' : ''), { meaning, rank });
  return known;
}

const getKnown = memoize(indexHeadings, String);

export function lookUp(format: Format, heading: string): Known | undefined {
  const [known, key] = [getKnown(format), headingKey(heading)];
  let found = known.get(key);
  for (let end = Math.min(key.length, 15); !found && end > 2; end -= 1)
    found = known.get(`${key.slice(0, end)}*`);
  return found;
}

/** The first column whose heading means this, or -1. */
export const findColumn = (format: Format, headings: string[], meaning: Meaning): number =>
  headings.findIndex((heading) => lookUp(format, heading)?.meaning === meaning);

export const isKnownHeading = (cell: string): boolean =>
  Boolean(lookUp('plain', cell) ?? lookUp('woocommerce', cell));
