import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mailboxKey, phoneKey, phoneKeys } from './contacts.ts';

const gap = fc.constantFrom('', ' ', '-', '.', ') ', ' - ', '/');

test('a phone number has one key, however it is typed', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('', '1', '+1 ', '1-(', 'cell: ', '001 ', '011 1 '),
      gap,
      gap,
      fc.constantFrom('', ' x12', ' ext. 3', ' / 905-555-0100', ' (home)', ' (2)'),
      (before, first, second, after) => {
        expect(phoneKey(`${before}416${first}555${second}0142${after}`)).toBe('4165550142');
      },
    ),
  );
  expect(['none', '12345', ''].map(phoneKey)).toEqual(['', '', '']);
  expect(phoneKeys('905-555-0100 or 416-555-0142')).toEqual(['9055550100', '4165550142']);
});

test('addresses that reach one mailbox have one key, and others do not', () => {
  expect(mailboxKey('Sample.Shopper+halal@GoogleMail.com')).toBe(
    mailboxKey('sampleshopper@gmail.com'),
  );
  expect(mailboxKey('a.b@example.com')).not.toBe(mailboxKey('ab@example.com'));
});
