import { caseless, digitsOf } from './text.ts';

/** The same for every `+tag` of an address, and for Gmail's dots, since those reach one mailbox. */
export function mailboxKey(email: string): string {
  const [name = '', domain = ''] = caseless(email).split('@');
  const bare = name.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${bare.replaceAll('.', '')}@gmail.com`
    : `${bare}@${domain}`;
}

/** The same however a number is spaced, with or without +1 or an extension. Empty where it is no number. */
export function phoneKey(typed: string): string {
  const [number = ''] = /\d[^\p{L},;#/]{6,}/u.exec(typed.normalize('NFKC')) ?? [];
  const digits = digitsOf(number).replace(/^1(?=\d{10}$)/, '');
  return digits.length < 7 ? '' : digits;
}

/** Strict enough to hand over an account on: letters that merely look alike are different. */
export function isSameAddress(one: string, other: string): boolean {
  const lowered = (address: string): string =>
    address.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return lowered(one) === lowered(other);
}
