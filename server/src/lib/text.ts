import { visible } from '@asswad/domain';

export const keepDigits = (text: string): string => text.replace(/\D/g, '');

/** The form in which usernames and e-mail addresses are compared. */
export function caseless(text: string): string {
  return visible(text).normalize('NFKC').toLowerCase();
}

export const oneLine = (text: string): string =>
  text.replace(/[\s\p{Cc}\u200B]{2,}|[^\S ]|[\p{Cc}\u200B]/gu, ' ').trim();

/** Its first characters, without half of one at the end. */
export const truncate = (text: string, length: number): string =>
  text.slice(0, length).toWellFormed();

/** Someone's text, as a message quotes it. */
export const quoted = (text: string): string =>
  `“${text.length > 60 ? `${truncate(text, 60)}…` : text}”`;
