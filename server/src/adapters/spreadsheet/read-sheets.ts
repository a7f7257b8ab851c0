// A file is told by its first bytes, since its name may say anything.
import type { Schemas } from '@asswad/sdk/types';
import iconv from 'iconv-lite';
import { SAVE_AS, unreadable, type Sheet } from './table.ts';
import {
  findUnicode,
  LEGACY_ENCODINGS,
  readTextTable,
  sampleEncodings,
  type Encoding,
} from './text-table.ts';

// prettier-ignore
const OTHER_KINDS: [start: RegExp, reason: string][] = [
  [/^\xD0\xCF.\xE0\xA1\xB1/, `This is an old Excel workbook (.xls), or one locked by a password. ${SAVE_AS}`],
  [/^%PDF-/, 'This is a PDF. Choose the spreadsheet that it was made from, as .xlsx or CSV.'],
  [/^(\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF....WEBP|\0...ftyp)/s, 'This is a picture, not a spreadsheet. Choose an .xlsx or CSV file.'],
  [/^(\xEF\xBB\xBF)?\s*<(\?xml|!doctype|html|table)/i, `This is a web page or XML. ${SAVE_AS}`],
  [/^\{\\rtf/, `This is a text document (.rtf). ${SAVE_AS}`],
];

type IsHeading = (cell: string) => boolean;

/** Of the old encodings, the one that makes the most known headings. */
function guessEncoding(bytes: Buffer, isHeading: IsHeading): Encoding | undefined {
  function countKnown(encoding: Encoding): number {
    const cells = iconv.decode(bytes.subarray(0, 2000), encoding).split(/[,;|\t\n]/);
    return cells.filter(isHeading).length;
  }
  return LEGACY_ENCODINGS.toSorted((a, b) => countKnown(b) - countKnown(a))[0];
}

/** A workbook has no encoding, and only a file in an old one has samples. */
export type FileContent = { sheets: Sheet[] } & Pick<Schemas['Import'], 'encoding' | 'encodings'>;

export async function readSheets(
  bytes: Buffer,
  chosen?: Encoding,
  isHeading: IsHeading = () => false,
): Promise<FileContent> {
  const start = bytes.toString('latin1', 0, 64);
  const [, reason] = OTHER_KINDS.find(([pattern]) => pattern.test(start)) ?? [];
  if (reason) throw unreadable(reason);
  const [isWorkbook, unicode] = [start.startsWith('PK\x03\x04'), findUnicode(bytes)];
  const encoding = isWorkbook ? null : (chosen ?? unicode ?? guessEncoding(bytes, isHeading));
  const sheets = encoding
    ? [{ name: null, lines: readTextTable(bytes, encoding) }]
    : await (await import('./workbook.ts')).readWorkbook(bytes);
  if (sheets.every(({ lines }) => lines.length === 0)) throw unreadable('The file is empty.');
  return { sheets, encoding, encodings: encoding && !unicode ? sampleEncodings(bytes) : [] };
}

export const readUnicode = (bytes: Buffer): Promise<FileContent> => readSheets(bytes, 'utf-8');
