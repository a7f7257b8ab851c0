// How a file is read: what staff have chosen, and a guess at the rest.
import type { Schemas } from '@asswad/sdk/types';
import { LAST_HEADER_ROW, MAX_ROWS } from '../../../adapters/spreadsheet/limits.ts';
import { findDecimalMark } from '../../../adapters/spreadsheet/numbers.ts';
import {
  columnLetter,
  tooManyRows,
  type Line,
  type Sheet,
} from '../../../adapters/spreadsheet/table.ts';
import { groupBy } from '../../../lib/collections.ts';
import { badField } from '../../../lib/http-errors.ts';
import { truncate } from '../../../lib/text.ts';
import { FORMAT_NAMES, FORMATS, isRole, type Field, type Format } from './formats.ts';
import {
  guessByContent,
  guessColumns,
  guessFormat,
  isNumber,
  listValues,
  SHARED_FIELDS,
  type Table,
} from './guess-columns.ts';
import { findColumn, headingKey, lookUp } from './headings.ts';

export type Choices = Schemas['ImportChoices'];

type Settled = 'sheet' | 'header_row' | 'columns' | 'decimal_mark' | 'prices_in_cents';
/** Its lines are the rows under the headings. */
export type Layout = Table & Pick<Schemas['Import'], Settled>;

function knownHeadings({ cells }: Line): number {
  const known = (format: Format): number =>
    new Set(cells.flatMap((cell) => lookUp(format, cell)?.meaning ?? [])).size;
  return Math.max(...FORMAT_NAMES.map(known));
}

/** The row with the most known headings. Failing that, a first full row of words above numbers. */
function findHeader(lines: Line[]): { row: number; score: number } {
  const top = lines.filter(({ row }) => row <= LAST_HEADER_ROW);
  const hasNumber = (line: Line): boolean => line.cells.some(isNumber);
  const scores = top.map((line) => {
    const known = knownHeadings(line);
    const isTitle = line.cells.length === 1 && top.every((each) => each === line || each.cells[1]);
    return known === 1 && (hasNumber(line) || (isTitle && top.length > 1)) ? 0 : known;
  });
  const score = Math.max(0, ...scores);
  if (score > 0) return { row: top[scores.indexOf(score)]?.row ?? 0, score };
  const first = top.find(({ cells }) => cells.filter(Boolean).length > 1);
  return { row: first && !hasNumber(first) && top.some(hasNumber) ? first.row : 0, score };
}

/** A known format's sheet is best, and else the first with two known headings. */
function scoreSheet({ lines }: Sheet): number {
  const { row, score } = findHeader(lines);
  const format = guessFormat(lines.find((line) => line.row === row)?.cells ?? [], []);
  return Math.min(lines.length, 1) + Math.min(score, 2) + Number(format !== 'plain');
}

function chooseSheet(sheets: Sheet[], name: string | undefined): Sheet {
  const sheet =
    name === undefined || sheets[0]?.name === null
      ? sheets.toSorted((a, b) => scoreSheet(b) - scoreSheet(a))[0]
      : sheets.find((each) => each.name?.trim() === name.trim());
  if (sheet) return sheet;
  const names = sheets.map((each) => each.name).join(', ');
  throw badField('sheet', 'not_found', `The workbook has no such sheet. It has ${names}.`);
}

function checkColumns(columns: Field[], { format, headings }: Table): Field[] {
  const invalid = (reason: string): Error => badField('columns', 'invalid', reason);
  if (columns.length !== headings.length)
    throw invalid(`Give one for each column. The file has ${headings.length}.`);
  for (const [at, field] of columns.entries()) {
    const [first, own] = [columns.indexOf(field), columnLetter(at)];
    if (first < at && !SHARED_FIELDS.includes(field))
      throw invalid(`Columns ${columnLetter(first)} and ${own} cannot both be ${field}.`);
    if (field === 'built_in' && !isRole(lookUp(format, headings[at] ?? '')?.meaning ?? ''))
      throw invalid(`Column ${own} has no built-in meaning.`);
  }
  return columns;
}

export const PRICE_FIELDS: Field[] = ['price', 'sale_price', 'former_price'];

/** Every filled cell of the columns that hold one of these fields. */
export const listCells = ({ columns, lines }: Layout, fields: Field[]): string[] =>
  columns.flatMap((field, at) => (fields.includes(field) ? listValues(lines, at) : []));

/** Copies each item's first category from the sheet that lists those, where one is named beside its first item only. */
function addListedCategories({ format, headings, lines }: Table, sheets: Sheet[]): void {
  const { category = '', item = '' } = FORMATS[format].categorySheet ?? {};
  const listed = new Map<string, string>();
  for (const {
    lines: [header, ...rows],
  } of category ? sheets : []) {
    const keys = header?.cells.map(headingKey) ?? [];
    const [left, right] = [keys.indexOf(headingKey(category)), keys.indexOf(headingKey(item))];
    let latest = '';
    for (const { cells } of left >= 0 ? rows : []) {
      latest = cells[left] || latest;
      if (cells[right] && !listed.has(cells[right])) listed.set(cells[right], latest);
    }
  }
  if (listed.size === 0) return;
  if (findColumn(format, headings, 'category') < 0) headings.push('Categories');
  const [name, own] = [
    findColumn(format, headings, 'name'),
    findColumn(format, headings, 'category'),
  ];
  for (const line of lines) {
    line.cells = headings.map((_, at) => line.cells[at] ?? '');
    line.cells[own] ||= listed.get(line.cells[name] ?? '') ?? '';
  }
}

export const listUnused = ({ columns, headings, lines }: Layout): string[] =>
  columns.flatMap((field, at) =>
    field === 'ignore' && lines.some(({ cells }) => cells[at])
      ? truncate(headings[at] ?? '', 200) || `Column ${columnLetter(at)}`
      : [],
  );

export function layOut(sheets: Sheet[], choices: Choices): Layout {
  const sheet = chooseSheet(sheets, choices.sheet);
  const header_row = choices.header_row ?? findHeader(sheet.lines).row;
  const lines = sheet.lines
    .filter(({ row }) => row > header_row)
    .map(({ row, cells }) => ({ row, cells }));
  if (lines.length > MAX_ROWS) throw tooManyRows();

  const header = sheet.lines.find(({ row }) => row === header_row)?.cells ?? [];
  const width = lines.reduce((most, { cells }) => Math.max(most, cells.length), header.length);
  const headings = Array.from({ length: width }, (_, at) => header[at] ?? '');
  const table = { format: guessFormat(headings, lines), headings, lines };
  addListedCategories(table, sheets);

  const guess = header_row === 0 ? guessByContent : guessColumns;
  const columns = choices.columns ? checkColumns(choices.columns, table) : guess(table);
  const { decimal_mark = '.', prices_in_cents = false } = choices;
  const layout = {
    ...table,
    sheet: sheet.name,
    header_row,
    columns,
    decimal_mark,
    prices_in_cents,
  };
  if (choices.decimal_mark || sheet.name !== null) return layout;
  const marks = groupBy(listCells(layout, PRICE_FIELDS), findDecimalMark);
  const hasCommas = (marks.get(',')?.length ?? 0) > (marks.get('.')?.length ?? 0);
  return { ...layout, decimal_mark: hasCommas ? ',' : '.' };
}
