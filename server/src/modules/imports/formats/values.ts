// Reads single cells. What cannot be used is noted on its row, and counts as not said.
import { foldAccents, fromCents, MAX_CENTS, MAX_STOCK, splitBarcodes } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { findDecimalMark, readNumber, scaledBy } from '../../../adapters/spreadsheet/numbers.ts';
import { keepDigits, oneLine, quoted, truncate } from '../../../lib/text.ts';
import type { Meaning } from '../reading/formats.ts';
import type { Picture } from './draft.ts';
import { Entry } from './entry.ts';

const YES =
  /^(1|y|yes|true|x|on|active|published?|visible|catalog|search|enabled|public|oui|vrai|wahr|s[ií]|evet|نعم)$/;
const NO =
  /^(0|'?-1|n|no|false|off|inactive|draft|archived|unlisted|private|hidden|disabled|discontinued|unavailable|non|faux|falsch|hay[ıi]r|لا)$/;
const PER_UNIT = /\s*(?:\/|per )\s*(kg|lb|ea|each)s?\.?$/i;
/** After `per` or `/`, or alone. In `Price (5 kg bag)` it is the size of a pack. */
const HEADING_UNIT = /(?:\bper|\/|[([](?=\s*\w+\s*[)\]])|^[^\d([]*\s(?=\w+$))\s*(kg|lb)s?\b/i;
const PIECE =
  /^(each|ea|pc|pce|piece|unit|unite|item|ct|count|pack|pk|pkg|packet|bag|box|boxe|bottle|can|jar|tin|bunch|case|dozen|unidad|pieza|adet|paket|حبة|قطعة)s?$/;
const BARCODE = /^[A-Za-z\d][\w./-]{0,47}$/;
/** `6.28E+12`, as a spreadsheet saves it again with all its digits. */
const ROUNDED = /^(?=\d{12,14}$)\d{3,6}0{7,}$/;
const AS_NUMBER = /^(\d{1,3}(?:[,.]\d{3}){3,4}|\d{8,14})(?:[.,]00?)?$/;
const MAX_WEIGHT = 999_999;
const URL_LENGTH = 2000;

export const isNot = (text: string, what: string): string =>
  `${quoted(text)} is ${what}, and is not used.`;

export function parseYesNo(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return YES.test(word) ? true : NO.test(word) ? false : undefined;
}

/** Of several columns, all have to say yes. One that says hidden is enough. */
export function readFlag(entry: Entry, meaning: Meaning): boolean | undefined {
  const truths = entry.all(meaning).flatMap((text) => {
    // WooCommerce's 2 waits for a review.
    const truth = text === '2' && meaning === 'is_active' ? false : parseYesNo(text);
    return entry.accept(truth, truth === undefined && isNot(text, 'neither yes nor no')) ?? [];
  });
  if (truths.length === 0) return undefined;
  return meaning === 'is_hidden' ? truths.some(Boolean) : truths.every(Boolean);
}

/** In cents, and possibly 0. */
export function readAmount(entry: Entry, meaning: Meaning): number | undefined {
  const cell = entry.cell(meaning);
  if (!cell) return undefined;
  const text = cell.length > 40 ? cell : cell.replace(PER_UNIT, '');
  const { decimal_mark, prices_in_cents } = entry.source;
  const [number, hasCentSign] = [readNumber(text, decimal_mark), /[¢￠]/.test(text)];
  const places = prices_in_cents || hasCentSign ? 0 : 2;
  // `0.99¢` may mean either.
  const value = hasCentSign && !Number.isInteger(number) ? undefined : number;
  const cents = scaledBy(value ?? -1, places);
  const isUsable = value !== undefined && value >= 0 && cents <= MAX_CENTS;
  const isOdd = findDecimalMark(text) === (decimal_mark === '.' ? ',' : '.');
  if (isUsable && (isOdd || cents / 10 ** places !== value))
    entry.note(`${quoted(cell)} is read as ${fromCents(cents)}.`);
  const range = value === undefined ? '' : ' from 0 to 999,999.99';
  return entry.accept(cents, !isUsable && `${quoted(cell)} is not a price${range}.`);
}

/** What a stock cell says in words. */
export function parseInStock(text: string): boolean | undefined {
  if (/^(out[ _]?of[ _]?stock|sold out|épuisé|agotado|n|no|non|false)$/i.test(text)) return false;
  return /^(in[ _]?stock|en stock|available|y|yes|oui|true)$/i.test(text) || undefined;
}

export function readStock(entry: Entry, meaning: Meaning): number | undefined {
  const text = entry.cell(meaning);
  if (!text) return undefined;
  const value = parseInStock(text) === false ? 0 : readNumber(text, entry.source.decimal_mark);
  const count = Math.min(Math.max(Math.floor(value ?? 0), 0), MAX_STOCK);
  if (count !== (value ?? 0)) entry.note(`The stock ${quoted(text)} is read as ${count}.`);
  return entry.accept(count, value === undefined && `The stock ${isNot(text, 'not a number')}`);
}

export function readWeight(entry: Entry): number | undefined {
  const text = entry.cell('nominal_weight');
  if (!text) return undefined;
  // Nothing on a shelf weighs thousands, so either mark is the decimal one.
  const weight = scaledBy(readNumber(text.replace(',', '.'), '.') ?? 0, 3);
  return entry.accept(weight, (weight <= 0 || weight > MAX_WEIGHT) && isNot(text, 'not a weight'));
}

function unitNamed(text: string): Schemas['PriceUnit'] | undefined {
  const word = foldAccents(text).replace(/^\p{Sc}? ?(per|par|by the|by|\/) ?|\.$|:.*/gu, '');
  if (/^(kg|kilo|kilogram|kilogramme|kilogramo|كغ|كجم|كيلو)s?$/.test(word)) return 'kg';
  if (/^(lb|pound|livre|libra)s?$/.test(word)) return 'lb';
  return PIECE.test(word) ? 'each' : undefined;
}

/** From its own column, a price such as `4.99/lb`, a heading such as `Price per kg`, or a mark. */
export function readUnit(entry: Entry): Schemas['PriceUnit'] | undefined {
  const cell = entry.cell('price_unit');
  const own = cell && unitNamed(cell);
  if (own) return own;
  if (cell) entry.note(`The unit ${isNot(cell, 'not each, kg or lb')}`);
  const [at = -1] = [...entry.places('price'), ...entry.places('sale_price')];
  const [price = '', heading = ''] = [entry.cells[at], entry.source.headings[at]];
  const [, unit] =
    PER_UNIT.exec(price.slice(0, 40)) ?? HEADING_UNIT.exec(heading.slice(0, 100)) ?? [];
  if (unit) return unitNamed(unit);
  if (!readFlag(entry, 'by_weight')) return undefined;
  entry.note('It is sold by weight, and its price is taken to be for a kg.');
  return 'kg';
}

export const isShortenedCode = (code: string): boolean => /^\d([.,]\d+)?E\+\d+$/i.test(code);

export function readCode(entry: Entry, cell = entry.text('sku')): string | undefined {
  // Shopify writes an apostrophe before digits, and some tills a formula, to keep them text.
  const code = oneLine(cell).replace(/^'|^="(.*)"$/, '$1');
  const fault = `A spreadsheet has shortened the code ${quoted(code)}, so it is not used.`;
  return entry.accept(code || undefined, isShortenedCode(code) && fault);
}

export function readBarcodes(entry: Entry, meaning: Meaning): string[] {
  const codes = entry.all(meaning).flatMap((cell) => {
    // A label prints its digits in groups, and a spreadsheet may write them as any number.
    const joined = readCode(entry, cell)?.replace(/(?<=^\d{1,6}| \d{1,6}) (?=\d)/g, '') ?? '';
    return splitBarcodes(joined.replace(AS_NUMBER, (_, digits: string) => keepDigits(digits)));
  });
  const isBad = (code: string): boolean => !BARCODE.test(code) || ROUNDED.test(code);
  return codes.filter((code) =>
    entry.accept(true, isBad(code) && isNot(code, 'not a whole barcode')),
  );
}

export function readPictures(entry: Entry): Picture[] {
  const folder = entry.source.spec.pictureFolder;
  const altTexts = entry.text('alt_texts').split('\n');
  return entry
    .all('image')
    .map((cell) => (folder ? cell.replace(/(?<=^|;)(?!https?:)(?=\w)/gi, folder) : cell))
    .flatMap((cell) => cell.split(/[\s,;|](?=https?:)/i))
    .flatMap(
      (address) =>
        address
          .trim()
          .replace(/[,;|]$/, '')
          .trim() || [],
    )
    .flatMap((url, at) => {
      const isUrl = /^https?:\/\//i.test(url) && url.length <= URL_LENGTH && URL.canParse(url);
      const alt_text = truncate(oneLine(altTexts[at] ?? '').replace(/^-$/, ''), 200);
      const fault = !isUrl && `The picture ${isNot(url, 'not a web address')}`;
      return entry.accept({ url, alt_text }, fault) ?? [];
    });
}
