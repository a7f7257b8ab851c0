import { caseless, digitsOf } from './text.ts';

/** The same for every `+tag` of an address, and for Gmail's dots, since those reach one mailbox. */
export function mailboxKey(email: string): string {
  const [name = '', domain = ''] = caseless(email).split('@');
  const bare = name.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${bare.replaceAll('.', '')}@gmail.com`
    : `${bare}@${domain}`;
}

const NORTH_AMERICAN = /(?<!\d)(?:(?:00|011)?\W*1\W*)?([2-9]\d\d\W{0,3}\d{3}\W{0,3}\d{4})(?!\d)/g;

/** Each number in what was typed, the same however it is spaced, with or without +1 or an extension. */
export function phoneKeys(typed: string): string[] {
  const text = typed.normalize('NFKC');
  const keys = [...text.matchAll(NORTH_AMERICAN)].map(([, number = '']) => digitsOf(number));
  return keys.length > 0 ? keys : [digitsOf(text)].filter(({ length }) => length >= 7);
}

/** Of the first number. Empty where there is none. */
export const phoneKey = (typed: string): string => phoneKeys(typed)[0] ?? '';

/** Strict enough to hand over an account on: letters that merely look alike are different. */
export function isSameAddress(one: string, other: string): boolean {
  const lowered = (address: string): string =>
    address.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return lowered(one) === lowered(other);
}
