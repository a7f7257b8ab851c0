// A file is told by its first bytes, since its name may say anything.
import { SAVE_AS, unreadable, type Sheet } from './table.ts';
import { readTextTable } from './text-table.ts';

const OTHER_KINDS: [start: RegExp, reason: string][] = [
  [
    /^\xD0\xCF.\xE0\xA1\xB1/,
    `This is an old Excel workbook (.xls), or one locked by a password. ${SAVE_AS}`,
  ],
  [/^%PDF-/, 'This is a PDF. Choose the spreadsheet that it was made from, as .xlsx or CSV.'],
  [
    /^(\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF....WEBP|\0...ftyp)/s,
    'This is a picture, not a spreadsheet. Choose an .xlsx or CSV file.',
  ],
  [/^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)/i, `This is a web page or XML. ${SAVE_AS}`],
  [/^\{\\rtf/, `This is a text document (.rtf). ${SAVE_AS}`],
];

export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  const start = bytes.toString('latin1', 0, 64);
  const [, reason] = OTHER_KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (reason) throw unreadable(reason);
  const sheets = start.startsWith('PK\x03\x04')
    ? await (await import('./workbook.ts')).readWorkbook(bytes)
    : [{ name: null, lines: readTextTable(bytes) }];
  if (sheets.every(({ lines }) => lines.length === 0)) throw unreadable('The file is empty.');
  return sheets;
}
