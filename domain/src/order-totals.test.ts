import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from './money.ts';
import { lineTotal } from './order-line.ts';
import { calculateTotals, chargedTaxes } from './order-totals.ts';

const NO_TERMS = { delivery_fee: 0, free_delivery_over: 0, fee_tax: 'none', taxes: '[]' } as const;
const rates = (...all: string[]) =>
  JSON.stringify(all.map((rate) => ({ code: rate, name: 'Tax', rate })));
const piece = (price: number | null, quantity = 1, ...codes: string[]) => ({
  price,
  quantity,
  price_unit: 'each' as const,
  nominal_weight: null,
  weight: null,
  tax_codes: JSON.stringify(codes),
});

const cents = fc.integer({ min: 0, max: 99_999_999 });
const lines = fc.array(
  fc
    .tuple(fc.option(cents), fc.integer({ min: 1, max: 999 }), fc.subarray(['5', '9.975']))
    .map(([price, quantity, codes]) => piece(price, quantity, ...codes)),
  { minLength: 1, maxLength: 200, size: 'max' },
);

test('the total is exact, up to the largest order', () => {
  fc.assert(
    fc.property(lines, cents, cents, (all, delivery_fee, free_delivery_over) => {
      const exact = all.reduce(
        (sum, { price, quantity }) => sum + BigInt(price ?? 0) * BigInt(quantity),
        0n,
      );
      const { subtotal, shipping_fee, total } = calculateTotals(all, {
        ...NO_TERMS,
        delivery_fee,
        free_delivery_over,
      });
      expect([BigInt(subtotal), BigInt(total)]).toEqual([exact, exact + BigInt(shipping_fee)]);
    }),
  );
});

test('the fee ends one cent above the threshold, and an order of nothing has none', () => {
  fc.assert(
    fc.property(cents, cents, (delivery_fee, free_delivery_over) => {
      const feeAt = (price: number, quantity = 1) =>
        calculateTotals([piece(price, quantity)], { ...NO_TERMS, delivery_fee, free_delivery_over })
          .shipping_fee;
      expect([feeAt(free_delivery_over), feeAt(free_delivery_over + 1), feeAt(1, 0)]).toEqual([
        delivery_fee,
        0,
        0,
      ]);
    }),
  );
});

test('a tax is rounded once, not on each line', () => {
  const totals = calculateTotals([piece(5555, 1, '13'), piece(1111, 1, '13')], {
    ...NO_TERMS,
    taxes: rates('13'),
  });
  expect(chargedTaxes(totals)).toMatchObject([{ base: 6666, amount: 867 }]);
});

test('the parts add up in any order of lines, and a larger discount never costs more', () => {
  const terms = {
    delivery_fee: 400,
    free_delivery_over: 7400,
    fee_tax: 'all',
    taxes: rates('5', '9.975'),
  } as const;
  fc.assert(
    fc.property(lines, cents, cents, (all, discount, more) => {
      const totals = calculateTotals(all, terms, discount);
      const taxes = chargedTaxes(totals);
      const beforeTax = totals.subtotal - totals.discount + totals.shipping_fee;
      expect(totals.total).toBe(beforeTax + sum(taxes.map(({ amount }) => amount)));
      expect(totals.discount).toBe(Math.min(discount, totals.subtotal));
      for (const { base } of taxes) expect(base).toBeLessThanOrEqual(beforeTax);
      expect(calculateTotals(all.toReversed(), terms, discount)).toEqual(totals);
      expect(calculateTotals(all, terms, discount + more).total).toBeLessThanOrEqual(totals.total);
    }),
    { numRuns: 100 },
  );
});

test('a line by weight starts from its nominal weight, and follows the scale', () => {
  const beef = { ...piece(899, 2), price_unit: 'lb' as const };
  expect(
    [beef, { ...beef, nominal_weight: 1500 }, { ...beef, weight: 2370 }].map(lineTotal),
  ).toEqual([1798, 2697, 2131]);
});

test('a fee that follows the goods is taxed on their share of it', () => {
  const terms = {
    delivery_fee: 400,
    free_delivery_over: 7400,
    fee_tax: 'proportional',
    taxes: rates('13'),
  } as const;
  const baseOf = (...all: ReturnType<typeof piece>[]) =>
    chargedTaxes(calculateTotals(all, terms))[0]?.base;
  expect(baseOf(piece(1000, 1, '13'), piece(3000))).toBe(1100);
  expect(baseOf(piece(1000, 1, '13'))).toBe(1400);
  expect(baseOf(piece(1000))).toBeUndefined();
});
