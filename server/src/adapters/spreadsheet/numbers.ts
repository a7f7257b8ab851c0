// Numbers as people write them: `$4.99`, `4,99 $`, `1,299.00`, `1 299,00`. The whole cell must be one.
import { latinDigits } from '@asswad/domain';

export type DecimalMark = '.' | ',';

const CURRENCY = String.raw`(?:(?:CA?|US)? ?\p{Sc}(?: ?(?:CAD?|USD?))?|CAD|USD|EUR|GBP|Rs\.?)`;
const AMOUNT = new RegExp(
  String.raw`^'?([-−]?) ?${CURRENCY}? ?([-−]?)([\d.,][\d.,' ]*?) ?${CURRENCY}?$`,
  'iu',
);
const GROUPED = String.raw`[1-9]\d{0,2}(?:(?:G\d{3})+|(?:G\d\d)+G\d{3})`;
const FORMS = {
  '.': new RegExp(String.raw`^(\d*|${GROUPED.replaceAll('G', "[,' ]")})(?:\.(\d*))?$`),
  ',': new RegExp(String.raw`^(\d*|${GROUPED.replaceAll('G', "[.' ]")})(?:,(\d*))?$`),
};

/** Also turns Arabic and Urdu digits, and every kind of space, into the plain ones. */
const plain = (text: string): string =>
  latinDigits(text.normalize('NFKC'))
    .replaceAll('٫', '.')
    .replaceAll('’', "'")
    .replace(/\s+/g, ' ');

/** The cell as a decimal like `-1299.5`, if it is a number with this mark. */
function readWith(text: string, mark: DecimalMark): string | undefined {
  if ((mark === '.' ? /^\d{1,15}(\.\d\d)?$/ : /^\d{1,15}$/).test(text)) return text;
  if (text.length > 40) return undefined;
  if (/^\d\.\d+e[+-]0?\d$/i.test(text)) return mark === '.' ? text : undefined;
  const [, before = '', after = '', digits = ''] = AMOUNT.exec(plain(text)) ?? [];
  const [, whole = '', fraction = ''] = FORMS[mark].exec(digits) ?? [];
  if (whole + fraction === '') return undefined;
  return `${before || after ? '-' : ''}${whole.replace(/\D/g, '') || 0}.${fraction || 0}`;
}

/** The mark decides only what could be read both ways: `18,5` is 18.5 under either. */
export function readNumber(text: string, mark: DecimalMark): number | undefined {
  const decimal = readWith(text, mark) ?? readWith(text, mark === '.' ? ',' : '.');
  return decimal === undefined ? undefined : Number(decimal);
}

/** The only mark under which the cell is a number, `either` if that changes its value, else nothing. */
export function findDecimalMark(text: string): DecimalMark | 'either' | undefined {
  if (!/[.,]/.test(text)) return undefined;
  if (/^\d{1,15}\.\d\d$/.test(text)) return '.';
  const [point, comma] = [readWith(text, '.'), readWith(text, ',')];
  if (point && comma) return point === comma ? undefined : 'either';
  return point ? '.' : comma ? ',' : undefined;
}

/** Rounds by the decimal digits, so that 1.005 gives 101 hundredths. */
export const scaledBy = (value: number, places: number): number =>
  Math.round(Number((value * 10 ** places).toPrecision(15)));
