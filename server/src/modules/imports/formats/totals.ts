// Tells a row of totals from goods such as `Colgate Total`.
import { readNumber } from '../../../adapters/spreadsheet/numbers.ts';
import { typedKeys } from '../../../lib/collections.ts';
import { isKept, leaveOut } from './draft.ts';
import { Entry } from './entry.ts';

const TOTAL = /^((grand|sub|sous)[ -]?)?(totals?|totaux|sum)( général)?\s*(:.*|\(.*\))?$/i;
const STARTS_OR_ENDS = /^((grand|sub)[ -]?)?totals?\b|\b(sub)?totals?:?$/i;
const COUNTING_WORDS =
  /\b(grand|sub|(sub)?total|value|item|product|amount|cost|price|stock|qty|quantity|inventory|unit|row|line|of|all|in)s?\b/gi;

/** `Total` is also a brand, so a row of that name with a code, or amid the others, is a product. */
function isBareTotal(entry: Entry, isNearEnd: boolean): boolean {
  const label = entry.cells.find((cell) => cell.length < 40 && TOTAL.test(cell));
  if (!label) return false;
  const identity = [entry.cell('name'), entry.cell('sku'), entry.cell('barcode')];
  if (identity.some((cell) => cell && cell !== label && !/^[\d.,]+$/.test(cell))) return false;
  if (entry.cell('name') === label ? entry.cell('sku') : label !== entry.cells.find(Boolean))
    return false;
  return isNearEnd || !/^total$/i.test(label) || !entry.cell('category');
}

/** Its name starts or ends with `total`, and it holds nothing that only goods have. */
function mayBeTotal(entry: Entry): boolean {
  const name = entry.text('name').toLowerCase();
  const marks = ['sku', 'barcode', 'variant_name', 'description', 'image'] as const;
  if (!STARTS_OR_ENDS.test(name) || marks.some((mark) => entry.cell(mark))) return false;
  return entry.source.format === 'plain' && name.includes(entry.text('category').toLowerCase());
}

/** Price, stock and their product, in hundredths, and 1 if it has any. */
function readFigures(entry: Entry): number[] {
  const cells = [entry.cell('price') ?? entry.text('sale_price'), entry.text('stock')];
  const [price = 0, stock = 0] = cells.map((cell) => readNumber(cell, entry.source.decimal_mark));
  const figures = [price, stock, price * stock].map((figure) => Math.round(figure * 100));
  return [...figures, Number(figures.some(Boolean))];
}

/** One row makes no sum: the next product may well cost the same. */
const isSum = ([price, stock]: number[], [prices, stocks, values, rows = 0]: number[]): boolean =>
  rows > 1 && (price ? price === prices || price === values : stock !== 0 && stock === stocks);

/** Leaves out what surely is a total, and notes what may be one. */
export function markTotals(entries: Entry[]): void {
  const doubtful = new Set(entries.filter(mayBeTotal));
  const sums = { whole: [] as number[], section: [] as number[] };
  for (const [index, entry] of entries.entries()) {
    if (!isKept(entry)) continue;
    const figures = doubtful.size > 0 ? readFigures(entry) : [];
    const isLabel = (): boolean =>
      !/[\p{L}%]/u.test(entry.outcome.name.replace(COUNTING_WORDS, ''));
    const addsUp = isSum(figures, sums.section) || isSum(figures, sums.whole);
    if (
      isBareTotal(entry, index >= entries.length - 3) ||
      (doubtful.has(entry) && (addsUp || isLabel()))
    ) {
      leaveOut(entry.outcome, 'It is a row of totals.');
      sums.section = [];
      continue;
    }
    if (doubtful.has(entry)) entry.note('Check that it is a product, and not a row of totals.');
    for (const each of typedKeys(sums))
      sums[each] = figures.map((figure, at) => figure + (sums[each][at] ?? 0));
  }
}
