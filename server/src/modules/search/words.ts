// How text becomes the words that are compared. The index and the queries both go through here.
import { foldAccents } from '../../lib/text.ts';

/** In words, for synonyms. */
export const LONGEST_PHRASE = 4;

/** Letters that Arabic, Persian and Urdu keyboards write differently. */
const ARABIC_ALIKE: Record<string, string> = {
  ٱ: 'ا',
  ة: 'ه',
  ہ: 'ه',
  ھ: 'ه',
  ى: 'ي',
  ی: 'ي',
  ے: 'ي',
  ک: 'ك',
};

function foldArabic(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u064b-\u065f\u0670\u0640]/g, '')
    .replace(/[ٱةہھىیےک]/g, (letter) => ARABIC_ALIKE[letter] ?? letter)
    .replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16))
    .normalize('NFC');
}

/** `Za'atar 10lb` gives `zaatar`, `10` and `lb`. */
export function wordsOf(text: string): string[] {
  const folded = /^[ -~\s]*$/.test(text) ? text.toLowerCase() : foldArabic(foldAccents(text));
  return (
    folded.replace(/['’ʼ`\u200c\u200d]/g, '').match(/\p{L}[\p{L}\p{M}]*|\p{N}+(?:\.\p{N}+)?/gu) ??
    []
  );
}

const ENDINGS: [RegExp, string][] = [
  [/^(lea|loa|hal|cal)ves$/, '$1f'],
  [/(?<=...)(ies|ie|y)$/, 'i'],
  [/(?<=..(o|ch|sh|x|ss|z))es?$/, ''],
  [/(?<=..[^s])s$|(?<=eau)x$/, ''],
  [/^ال(?=...)/, ''],
];

/** What a word has in common with its plural. It need not be a word itself. */
export function stemOf(word: string): string {
  const rule = ENDINGS.find(([ending]) => ending.test(word));
  return rule ? word.replace(...rule) : word;
}
