import { badField, HttpError } from '../../lib/http-errors.ts';
import { LAST_HEADER_ROW, MAX_COLUMNS, MAX_ROWS } from './limits.ts';

/** A row with any content. Its cells are trimmed, and the empty ones at its end are dropped. */
export interface Line {
  /** As a spreadsheet numbers it. */
  row: number;
  cells: string[];
}

export interface Sheet {
  /** Null for a text file. */
  name: string | null;
  lines: Line[];
}

export const SAVE_AS = 'Save it as .xlsx or CSV, and choose that file.';

export const unreadable = (reason: string): HttpError => badField('file', 'unreadable', reason);

export const tooManyRows = (): HttpError =>
  unreadable(`The file has more than ${MAX_ROWS.toLocaleString('en-CA')} rows. Split it up.`);

/** Adds a row unless it is empty. The exact limit on rows is checked once the headings are known. */
export function addLine(lines: Line[], row: number, raw: string[]): void {
  const cells = raw.map((cell) => cell.trim());
  cells.length = cells.findLastIndex(Boolean) + 1;
  if (cells.length === 0) return;
  if (cells.length > MAX_COLUMNS)
    throw unreadable(`Row ${row} has more than ${MAX_COLUMNS} columns.`);
  if (lines.push({ row, cells }) > MAX_ROWS + LAST_HEADER_ROW) throw tooManyRows();
}

/** A, B, … Z, AA */
export function columnLetter(index: number): string {
  const before = index < 26 ? '' : columnLetter(Math.floor(index / 26) - 1);
  return before + String.fromCharCode(65 + (index % 26));
}
