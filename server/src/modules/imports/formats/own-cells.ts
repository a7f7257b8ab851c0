// How our export writes a cell so that a spreadsheet leaves it alone, and how that is read back.
import { createHmac } from 'node:crypto';
import type { Context } from '../../context.ts';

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

/** Tells this shop's ids from those in the export of another. */
export const getShopMark = ({ signingKey }: Context): string =>
  `s${createHmac('sha256', signingKey).update('export').digest('hex').slice(0, 8)}`;

export const ownId = (mark: string, product: number, variant?: number): string =>
  [mark, product, ...(variant === undefined ? [] : [variant])].join('-');

type OwnId = { mark: string; product: number; variant: number | undefined };

export function readOwnId(cell: string): OwnId | undefined {
  const [, mark, product, variant] =
    /^(s[a-f\d]{8})-(\d{1,9})(?:-(\d{1,9}))?$/.exec(cell.toLowerCase()) ?? [];
  if (!mark) return undefined;
  return { mark, product: Number(product), variant: variant ? Number(variant) : undefined };
}

/** In the column of a variant's taxes, where a blank means the product's. */
export const NO_TAXES = 'none';

/** `12 of 40 at sale 7`: a row's own stock, what variants share, and the shop's last order line. */
export function stockStamp(own: number | null, shared: number | null, lastSale: number): string {
  return `${own ?? 'all'}${shared === null ? '' : ` of ${shared}`} at sale ${lastSale}`;
}

export function readStockStamp(stamp: string): Record<'own' | 'shared', number | undefined> {
  const [, own, shared] = /^(?:(\d+)|all)(?: of (\d+))?/.exec(stamp) ?? [];
  return { own: own ? Number(own) : undefined, shared: shared ? Number(shared) : undefined };
}
