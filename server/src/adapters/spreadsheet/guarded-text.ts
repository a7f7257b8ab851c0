// How an export writes a cell so that a spreadsheet leaves it alone, and how that is read back.

const MONTH =
  '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?';
/** What a spreadsheet would turn into a number, a date, a time, a truth or an error. */
const CONVERTED = new RegExp(
  String.raw`^(?:(?=.*\d)(?:[\d\s.,:/%$€£()+\-e]|[ap]m?\b|${MONTH})+|true|false|vrai|faux|#.*[!?a0])$`,
  'i',
);

/** Control characters, which are spelled as in an .xlsx file, and whatever looks like such a spelling. */
const LOST_IN_FILES = /[^\P{Cc}\n\t]|\uFEFF|_(?=x[\dA-F]{4})/gu;

const spelledOut = (character: string): string =>
  `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`;

/**
 * Puts an apostrophe before such text. `toCsvStream` does the same before a formula, so one that the text
 * has in any of those places is doubled.
 */
export function guarded(text: string): string {
  const escaped = text.replace(LOST_IN_FILES, spelledOut).replace(/(^|[;\t\r\n])'/g, "$1''");
  const isSafeNumber = /^[1-9]\d{0,10}$/.test(text);
  return text.length <= 100 && CONVERTED.test(text) && !isSafeNumber ? `'${escaped}` : escaped;
}

export const unguarded = (cell: string): string =>
  cell
    .replace(/(^|[;\t\r\n])'/g, '$1')
    .replace(/_x(00[0-9][\dA-F]|FEFF)_/g, (spelling, code: string) =>
      code === '0000' ? spelling : String.fromCharCode(parseInt(code, 16)),
    );
