import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePercent, repriced, ROUNDINGS, type Rounding } from './reprice.ts';

test.each([
  ['5', 500],
  [' -2,5 % ', -250],
  ['+0.07', 7],
  ['0', undefined],
  ['-', undefined],
  ['-100', undefined],
  ['1001', undefined],
  ['1e2', undefined],
])('%j is %j hundredths of a percent', (typed, hundredths) => {
  expect(parsePercent(typed)).toBe(hundredths);
});

test.each<[number, number, Rounding, number]>([
  [1010, 500, 'cent', 1061],
  [399, 1000, 'nickel', 440],
  [399, 800, 'nine', 429],
  [399, 1000, 'half', 449],
  [1899, -1000, 'dollar', 1699],
  [120, 500, 'dollar', 120],
  [2, -9900, 'cent', 1],
  [0, 500, 'dollar', 0],
])('%i cents by %i hundredths, rounded to the %s, is %i', (cents, by, rounding, expected) => {
  expect(repriced(cents, by, rounding)).toBe(expected);
});

test('a price never moves against the change, becomes free, or is rounded by more than a step', () => {
  const change = fc.integer({ min: -9900, max: 100_000 }).filter(Boolean);
  const rounding = fc.constantFrom(...(Object.keys(ROUNDINGS) as Rounding[]));
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 100_000 }), change, rounding, (cents, by, way) => {
      const price = repriced(cents, by, way);
      expect((price - cents) * Math.sign(by) + 1).toBeGreaterThan(0);
      expect(price).toBeGreaterThan(0);
      expect(Math.abs(price - cents * (1 + by / 10_000))).toBeLessThan(ROUNDINGS[way].step);
    }),
    { seed: 1 },
  );
});
