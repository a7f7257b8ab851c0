import type { Schemas } from '@asswad/sdk/types';
import { CsvError, parse } from 'csv-parse/sync';
import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { groupBy } from '../../lib/collections.ts';
import { MAX_COLUMNS } from './limits.ts';
import { addLine, SAVE_AS, unreadable, type Line } from './table.ts';

// On a tie the first wins: a comma is the likeliest to be part of a name or a price.
const SEPARATORS = ['\t', ';', '|', ','];
const AS_PEOPLE_WRITE = { relax_column_count: true, relax_quotes: true, record_delimiter: '\n' };

export type Encoding = Schemas['Encoding'];

const CODE_PAGES = ['windows-1252', 'windows-1256', 'windows-1254', 'windows-1251'] as const;
export const LEGACY_ENCODINGS: Encoding[] = [...CODE_PAGES, 'macintosh'];

export function findUnicode(bytes: Buffer): Encoding | undefined {
  if (/^(\xFF\xFE|\xFE\xFF|([^\0]\0){2}|(\0[^\0]){2})/.test(bytes.toString('latin1', 0, 4)))
    return 'utf-16';
  return isUtf8(bytes) ? 'utf-8' : undefined;
}

/** For staff to tell by eye, since no guess at a few words is sure. */
export function sampleEncodings(bytes: Buffer): { encoding: Encoding; sample: string }[] {
  const start = bytes.toString('latin1', 0, 500_000);
  const accented = start.match(/[A-Za-z]{0,20}[\x80-\xFF][A-Za-z\x80-\xFF]{0,20}/g);
  const words = Buffer.from([...new Set(accented)].slice(0, 6).join(' '), 'latin1');
  return LEGACY_ENCODINGS.map((encoding) => ({ encoding, sample: iconv.decode(words, encoding) }));
}

/** Some programs pad a cell with NULs, or end a file with Ctrl-Z. Many other controls mean it is no text. */
function cleaned(whole: string): string {
  const text = whole.replaceAll('\0', '').replaceAll('\x1A', '').replaceAll('\uFEFF', '');
  const start = text.slice(0, 2000);
  const controls = start.match(/[^\P{Cc}\s]/gu)?.length ?? 0;
  if (controls > start.length / 20) throw unreadable(`This is not a spreadsheet. ${SAVE_AS}`);
  return text.replace(/\r\n?/g, '\n');
}

/** How many of the first rows a separator cuts into the same number of cells, and into how many. */
function scoreSeparator(start: string, delimiter: string): number {
  const rows = parse(start, { ...AS_PEOPLE_WRITE, delimiter, skip_records_with_error: true });
  const cut = rows.filter((cells) => cells.length > 1);
  const fits = [...groupBy(cut, (cells) => cells.length)].map(
    ([width, alike]) => alike.length * Math.min(width, 3) + cut.length,
  );
  return Math.max(0, ...fits);
}

/** A whole cell in quotation marks, whose own semicolons and line ends say nothing about the file. */
const QUOTED_CELL = /(?<=^|[,;\t|] ?)"[^"]*(?:""[^"]*)*"(?=[,;\t|]|$)/gm;

function guessSeparator(text: string): string {
  const unquoted = text.slice(0, 300_000).replace(QUOTED_CELL, 'text');
  // The comma of `;6,49` is part of a price, however evenly it cuts the rows.
  const start = unquoted.slice(0, 30_000).replace(/(?<=[;\t|] ?\$?\d{1,6}),(?=\d)/g, '.');
  const fits = SEPARATORS.map((separator) => scoreSeparator(start, separator));
  const best = Math.max(...fits);
  return best === 0 ? ',' : (SEPARATORS[fits.indexOf(best)] ?? ',');
}

/** CSV or TSV. */
export function readTextTable(bytes: Buffer, encoding: Encoding): Line[] {
  const content = cleaned(iconv.decode(bytes, encoding));
  // Excel reads such a first line, and does not count it as a row.
  const [hint = '', stated] = /^"?sep=([,;\t|])"?\n/i.exec(content) ?? [];
  const text = content.slice(hint.length).toWellFormed();
  const delimiter = stated ?? guessSeparator(text);
  const lines: Line[] = [];
  let row = 0;
  try {
    // More empty cells in a row than there may be columns would only cost memory.
    const tooMany = new RegExp(`[${delimiter}]{${MAX_COLUMNS}}[${delimiter}]*`, 'g');
    const options = { ...AS_PEOPLE_WRITE, delimiter, ltrim: delimiter !== '\t' };
    const on_record = (cells: string[]): null => (addLine(lines, (row += 1), cells), null);
    parse(text.replace(tooMany, delimiter.repeat(MAX_COLUMNS)), { ...options, on_record });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw unreadable(`Row ${row + 1} has a quotation mark (") that is never closed.`);
  }
  return lines;
}
