import type { Schemas } from '@asswad/sdk/types';
import { parseArgs } from 'node:util';
import { LAST_HEADER_ROW } from '../adapters/spreadsheet/limits.ts';
import { columnLetter } from '../adapters/spreadsheet/table.ts';
import { LEGACY_ENCODINGS, type Encoding } from '../adapters/spreadsheet/text-table.ts';
import { errorMessage, StartError } from '../lib/errors.ts';
import { SHARED_FIELDS } from '../modules/imports/reading/guess-columns.ts';
import type { Field } from '../modules/imports/reading/formats.ts';
import { FIELDS } from '../modules/imports/reading/headings.ts';
import type { Choices } from '../modules/imports/reading/layout.ts';

export const IMPORT_OPTIONS_HELP = `Options:
  --apply              Import it. Without this, only the preview is shown.
  --column NAME=FIELD  Read a column, named by its heading or letter, as another field. Repeatable.
  --sheet NAME         The sheet of a workbook.
  --header-row N       The row of the headings, or 0 for none.
  --decimal-mark . | , How to read a number such as 1,299.
  --cents              2500 means 25.00.
  --recount            Take the file's stock even where it was imported before.
  --encoding NAME      Such as windows-1256, where the letters come out wrong.
  --tax MARK=CODES     Which of the shop's taxes the file's mark means, as in VAT=GST,PST. Repeatable.
  --only-stock-and-prices
                       Add nothing, and take open orders off each stock.
  --no-pictures        Fetch no pictures.
  --all-rows           List new and unchanged rows too.

Fields: ${FIELDS.join(', ')}`;

const OPTIONS = {
  apply: { type: 'boolean' },
  column: { type: 'string', multiple: true },
  sheet: { type: 'string' },
  'header-row': { type: 'string' },
  'decimal-mark': { type: 'string' },
  cents: { type: 'boolean' },
  recount: { type: 'boolean' },
  encoding: { type: 'string' },
  tax: { type: 'string', multiple: true },
  'only-stock-and-prices': { type: 'boolean' },
  'no-pictures': { type: 'boolean' },
  'all-rows': { type: 'boolean' },
} as const;

type Correction = [column: string, field: Field];

interface ImportOptions {
  file: string;
  choices: Choices;
  corrections: Correction[];
  applies: boolean;
  listsAll: boolean;
}

function parseCorrection(option: string): Correction {
  const [, column, name] = /^(.+)=(.*)$/.exec(option) ?? [];
  const field = FIELDS.find((each) => each === name);
  if (!column || !field) throw new Error(`--column ${option} names no field.`);
  return [column, field];
}

function parseTax(option: string): { mark: string; codes: string[] } {
  const [, mark, codes = ''] = /^(.+)=(.*)$/.exec(option) ?? [];
  if (!mark) throw new Error(`--tax ${option} has no =.`);
  return { mark, codes: codes.split(',').filter(Boolean) };
}

export function readImportOptions(args: string[]): ImportOptions {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [file] = positionals;
    const { 'header-row': row, 'decimal-mark': mark } = values;
    if (!file || positionals.length > 1) throw new Error('Name one file.');
    if (row !== undefined && !(/^\d+$/.test(row) && Number(row) <= LAST_HEADER_ROW))
      throw new Error(`--header-row takes a number from 0 to ${LAST_HEADER_ROW}.`);
    if (mark !== undefined && mark !== '.' && mark !== ',')
      throw new Error('--decimal-mark takes a full stop or a comma.');
    const encodings: Encoding[] = ['utf-8', 'utf-16', ...LEGACY_ENCODINGS];
    const encoding = encodings.find((each) => each === values.encoding?.toLowerCase());
    if (values.encoding && !encoding) throw new Error(`--encoding takes ${encodings.join(', ')}.`);
    return {
      file,
      choices: {
        encoding,
        taxes: values.tax?.map(parseTax),
        only_stock_and_prices: values['only-stock-and-prices'],
        sheet: values.sheet,
        header_row: row === undefined ? undefined : Number(row),
        decimal_mark: mark,
        prices_in_cents: values.cents,
        recount: values.recount,
        fetch_pictures: !values['no-pictures'],
      },
      corrections: (values.column ?? []).map(parseCorrection),
      applies: values.apply ?? false,
      listsAll: values['all-rows'] ?? false,
    };
  } catch (error) {
    throw new StartError(
      `${errorMessage(error)}\n\nUsage: asswad import FILE [options]\n\n${IMPORT_OPTIONS_HELP}`,
    );
  }
}

/** A field that only one column can hold moves to the one that is named. */
export function columnsWith(
  corrections: Correction[],
  { columns, headings }: Schemas['Import'],
): Field[] {
  const names = [headings, headings.map((_, at) => columnLetter(at))];
  return corrections.reduce((fields, [column, field]) => {
    const at = names
      .map((each) => each.findIndex((name) => name.toLowerCase() === column.toLowerCase()))
      .find((index) => index >= 0);
    if (at === undefined) throw new StartError(`The file has no column ${column}.`);
    const moves = !SHARED_FIELDS.includes(field);
    return fields.map((each) => (moves && each === field ? 'ignore' : each)).with(at, field);
  }, columns);
}
