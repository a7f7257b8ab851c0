import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mailboxKey, phoneKey } from './contacts.ts';

const gap = fc.constantFrom('', ' ', '-', '.', ') ', ' - ');

test('a phone number has one key, however it is typed', () => {
  fc.assert(
    fc.property(
      fc.constantFrom('', '1', '+1 ', '1-(', 'cell: '),
      gap,
      gap,
      fc.constantFrom('', ' x12', ' ext. 3', ' / 905-555-0100', ' (home)'),
      (before, first, second, after) => {
        expect(phoneKey(`${before}416${first}555${second}0142${after}`)).toBe('4165550142');
      },
    ),
  );
  expect(['none', '12345', ''].map(phoneKey)).toEqual(['', '', '']);
});

test('addresses that reach one mailbox have one key, and others do not', () => {
  expect(mailboxKey('Sample.Shopper+halal@GoogleMail.com')).toBe(
    mailboxKey('sampleshopper@gmail.com'),
  );
  expect(mailboxKey('a.b@example.com')).not.toBe(mailboxKey('ab@example.com'));
});
