/** Lower case without the accents of Latin letters; other scripts keep their marks. */
export function foldAccents(text: string): string {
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
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .replace(/[ßæœøđłı]/g, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFC');
}

/** What a row is searched in. Folding it here makes both databases match alike. */
export function searchText(...fields: string[]): string {
  return foldAccents(fields.join('\n'));
}

export const digitsOf = (text: string): string => text.replace(/\D/g, '');

/** The form in which usernames and e-mail addresses are compared. */
export function caseless(text: string): string {
  return text.normalize('NFKC').toLowerCase();
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en-CA')} ${noun}${count === 1 ? '' : 's'}`;
}
