import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, scaledBy } from './numbers.ts';

test('an amount reads back as any of these places write it, whichever mark is chosen', () => {
  const formats = ['en-CA', 'fr-CA', 'de-DE', 'de-CH', 'en-IN'].map(
    (locale) => new Intl.NumberFormat(locale, { style: 'currency', currency: 'CAD' }),
  );
  const mark = fc.constantFrom('.' as const, ',' as const);
  fc.assert(
    fc.property(fc.nat(99_999_999), fc.constantFrom(...formats), mark, (cents, format, chosen) => {
      expect(scaledBy(readNumber(format.format(cents / 100), chosen) ?? NaN, 2)).toBe(cents);
    }),
  );
});

test('a cell that is not wholly a number is none', () => {
  for (const text of ['', '.', '$', '13o', '8O', '2 for 5', '1.2.3', '4-5', '1 2', '12%'])
    expect(readNumber(text, '.')).toBeUndefined();
});
