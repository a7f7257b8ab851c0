// The one reader of phone numbers and e-mail addresses: for dialling, blocking, matching and counting.
import { latinDigits, visible } from '@asswad/domain';
import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { memoize } from './collections.ts';
import { caseless, keepDigits } from './text.ts';

/** The same for every `+tag` of an address, and for Gmail's dots, since those reach one mailbox. */
export function mailboxKey(email: string): string {
  const [name = '', domain = ''] = caseless(email).split('@');
  const bare = name.replace(/(?<=.)\+.*/, '');
  return /^g(oogle)?mail\.com$/.test(domain)
    ? `${bare.replaceAll('.', '')}@gmail.com`
    : `${bare}@${domain}`;
}

/** Strict enough to hand over an account on: letters that merely look alike are different. */
export function isSameAddress(one: string, other: string): boolean {
  const lowered = (address: string): string =>
    visible(address).replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return lowered(one) === lowered(other);
}

/** With the longest prefix for calling abroad. */
const MAX_DIGITS = 18;
const MIN_DIGITS = 7;

/** An area code that is newer than the library's list still has the shape of one. */
function toE164(digits: string): string | undefined {
  const parsed = parsePhoneNumberFromString(digits.replace(/^00/, '+'), 'CA');
  const isNumber = parsed && (parsed.isValid() || /^\+1[2-9]\d{9}$/.test(parsed.number));
  return isNumber ? parsed.number : undefined;
}

/** Takes the longest number that starts at each group, which leaves an extension or a floor over. */
function numbersInGroups(groups: string[]): string[] {
  for (let count = groups.length; count > 0; count -= 1) {
    const run = groups.slice(0, count).join('');
    if (run.length > MAX_DIGITS || run.length < MIN_DIGITS) continue;
    const number = toE164(run) ?? (run.startsWith('+') ? toE164(run.slice(1)) : undefined);
    if (number) return [number, ...numbersInGroups(groups.slice(count))];
  }
  return groups.length > 1 ? numbersInGroups(groups.slice(1)) : [];
}

/** The 2 of `2nd floor` must not complete a number that is one digit short. */
const ORDINAL = /(?<![\d-])\d{1,2}(?:st|nd|rd|th|er|e|ème)(?!\p{L})/giu;

const plain = (typed: string): string => latinDigits(visible(typed).normalize('NFKC'));

/**
 * Each number in what was typed, in E.164. The library's own search of a text takes a second number
 * after a comma for an extension, so it is given the groups of digits instead.
 */
function findNumbers(typed: string): string[] {
  const text = plain(typed).replace(ORDINAL, ' floor ');
  // Without its plus, a foreign number would pass for one of ours after a flat's number.
  const abroad = /^\s*([2-9][\d ]+)$/.exec(text)?.[1] ?? '';
  const isOurs = /^(\d{3} ?\d{3} ?\d{4})( |$)/.test(abroad);
  const foreign = !isOurs && keepDigits(abroad).length > 10 && toE164(`+${keepDigits(abroad)}`);
  if (foreign) return [foreign];
  const stretches = text.split(/\p{L}+|(?=\+)/u);
  return [
    ...new Set(
      stretches.flatMap((each) =>
        numbersInGroups(each.replace(/^\+\W*/, '+').match(/\+?\d+/g) ?? []),
      ),
    ),
  ];
}

// Parsing is slow, and staff's screens ask for the same orders again and again.
const cachedNumbers = memoize(findNumbers, String);
export const parsePhoneNumbers = (typed: string): string[] => [...cachedNumbers(typed)];

/** How each number is stored for blocking and counting. Digits that cannot be dialled count as they are. */
export function phoneKeys(typed: string): string[] {
  const keys = parsePhoneNumbers(typed).map((number) => number.replace(/^\+1?/, ''));
  return keys.length > 0
    ? keys
    : [keepDigits(plain(typed))].filter(({ length }) => length >= MIN_DIGITS);
}

/** Of the first number. Empty where there is none. */
export const phoneKey = (typed: string): string => phoneKeys(typed)[0] ?? '';

/** Of a phone number or an address. Empty where it is neither. */
export const contactKey = (typed: string): string =>
  /^[^\s@]+@[^\s@]+$/.test(typed) ? mailboxKey(typed) : phoneKey(typed);
