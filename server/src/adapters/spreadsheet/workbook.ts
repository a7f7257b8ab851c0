import { sum } from '@asswad/domain';
import { unzipSync, zipSync, type UnzipFileInfo, type Unzipped } from 'fflate';
import readExcelFile from 'read-excel-file/node';
import { HttpError } from '../../lib/http-errors.ts';
import { MEGABYTE } from '../../lib/sizes.ts';
import { MAX_CELLS, MAX_UNPACKED_MEGABYTES } from './limits.ts';
import { addLine, SAVE_AS, unreadable, type Line, type Sheet } from './table.ts';

/** A part gets no more room than it declares, so a false size cannot get past the limit. */
function unpack(bytes: Buffer): Unzipped {
  const parts: UnzipFileInfo[] = [];
  unzipSync(bytes, { filter: (part) => parts.push(part) < 0 });
  const isNeeded = ({ name }: UnzipFileInfo): boolean => /\.(xml|rels)$/.test(name);
  const names = parts.map(({ name }) => name);
  const size = sum(parts.filter(isNeeded).map(({ originalSize }) => originalSize));
  if (names.some((name) => name.endsWith('.iwa')))
    throw unreadable('This is a Numbers file. In Numbers, choose File > Export To > Excel.');
  if (names.includes('content.xml'))
    throw unreadable(`This is an OpenDocument file (.ods). ${SAVE_AS}`);
  if (!names.includes('xl/workbook.xml'))
    throw unreadable(`This is a zip archive or a document, not an .xlsx workbook. ${SAVE_AS}`);
  const tooLarge = `The workbook unpacks to more than ${MAX_UNPACKED_MEGABYTES} MB.`;
  if (size > MAX_UNPACKED_MEGABYTES * MEGABYTE)
    throw unreadable(`${tooLarge} Save the sheet with the products as CSV.`);
  return unzipSync(bytes, { filter: isNeeded });
}

function cellToText(cell: unknown): string {
  if (typeof cell === 'string') return cell.replaceAll('\0', '').replace(/\r\n?/g, '\n');
  // Excel shows 15 digits, so a formula's 4.990000000000001 is 4.99.
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  return cell instanceof Date ? cell.toISOString().slice(0, 10) : '';
}

const FILLED_CELL = /<(?:\w+:)?c [^>]*?\br="([A-Z]+)(\d+)"[^>]*(?<!\/)>/g;

/** The reader makes room for every cell up to the farthest, so that one is found first. */
function requireCompact(sheet: Uint8Array): void {
  let [rows, columns, farthest] = [0, 0, ''];
  const xml = Buffer.from(sheet.buffer, sheet.byteOffset, sheet.length).toString('latin1');
  for (const [, letters = '', row = ''] of xml.matchAll(FILLED_CELL)) {
    let column = 0;
    for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
    if (Number(row) > rows || column > columns) farthest = letters + row;
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
    if (rows * Math.max(columns, 10) > MAX_CELLS)
      throw unreadable(`The cell ${farthest} lies too far out. Delete it, or split the sheet up.`);
  }
}

/** Each sheet of an .xlsx file. A formula counts as its stored result. */
export async function readWorkbook(bytes: Buffer): Promise<Sheet[]> {
  try {
    const parts = unpack(bytes);
    for (const [name, part] of Object.entries(parts))
      if (name.includes('worksheets/')) requireCompact(part);
    const { buffer, byteOffset, length } = zipSync(parts, { level: 0 });
    const sheets = await readExcelFile(Buffer.from(buffer, byteOffset, length));
    return sheets.map(({ sheet, data }) => {
      const lines: Line[] = [];
      for (const [index, cells] of data.entries()) addLine(lines, index + 1, cells.map(cellToText));
      return { name: sheet, lines };
    });
  } catch (error) {
    if (error instanceof HttpError) throw error;
    throw unreadable(`The workbook is damaged. Open it in a spreadsheet program. ${SAVE_AS}`);
  }
}
