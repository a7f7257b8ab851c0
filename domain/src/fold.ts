// How text is folded to be compared. Product search and every other list go through here.
import { latinDigits } from './text.ts';

/** Lower case without the accents of Latin letters; other scripts keep their marks. */
export function foldAccents(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.toLowerCase();
  const plainLetters: Record<string, string> = {
    ß: 'ss',
    æ: 'ae',
    œ: 'oe',
    ø: 'o',
    đ: 'd',
    ł: 'l',
    ı: 'i',
  };
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/(\p{Script=Latin})\p{M}+/gu, '$1')
    .replace(/[ßæœøđłı]/g, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFC');
}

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
  ۃ: 'ه',
  ۀ: 'ه',
  ں: 'ن',
};

function foldArabic(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u064b-\u065f\u0670\u0640]/g, '')
    .replace(/[ٱةہھىیےکۃۀں]/g, (letter) => ARABIC_ALIKE[letter] ?? letter)
    .normalize('NFC');
}

export function foldText(text: string): string {
  const isAscii = /^[ -~\s]*$/.test(text);
  const folded = isAscii ? text.toLowerCase() : latinDigits(foldArabic(foldAccents(text)));
  return folded.replace(/['’‘ʼ`\u200c\u200d]/g, '');
}

/** `Za'atar 10lb` gives `zaatar`, `10` and `lb`. */
export function splitWords(text: string): string[] {
  return foldText(text).match(/\p{L}[\p{L}\p{M}]*|\p{N}+(?:\.\p{N}+)?/gu) ?? [];
}
