import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fromCents, toCents } from './money.ts';

test('every amount survives the trip through text, and through a JSON number', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 99_999_999 }), (cents) => {
      expect(fromCents(cents)).toMatch(/^(0|[1-9]\d*)\.\d\d$/);
      expect([toCents(fromCents(cents)), toCents(Number(fromCents(cents)))]).toEqual([
        cents,
        cents,
      ]);
    }),
  );
});

test.each([
  ['1.1', 110],
  ['19.99', 1999],
  ['007', 700],
  ['0.05', 5],
])('%s is %i cents', (amount, cents) => {
  expect(toCents(amount)).toBe(cents);
});

test.each(['', '1.005', '-1', '1e2'])('%j is not money', (amount) => {
  expect(() => toCents(amount)).toThrow(RangeError);
});
