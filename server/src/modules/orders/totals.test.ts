import fc from 'fast-check';
import { expect, test } from 'vitest';
import { totalsOf } from './totals.ts';

const cents = fc.integer({ min: 0, max: 99_999_999 });
const lines = fc.array(
  fc.record({ price: fc.option(cents), quantity: fc.integer({ min: 1, max: 999 }) }),
  { maxLength: 200, size: 'max' },
);

test('the total is exact, up to the largest order', () => {
  fc.assert(
    fc.property(lines, cents, cents, (all, delivery_fee, free_delivery_over) => {
      const exact = all.reduce(
        (sum, { price, quantity }) => sum + BigInt(price ?? 0) * BigInt(quantity),
        0n,
      );
      const { subtotal, shipping_fee, total } = totalsOf(all, { delivery_fee, free_delivery_over });
      expect([BigInt(subtotal), BigInt(total)]).toEqual([exact, exact + BigInt(shipping_fee)]);
    }),
  );
});

test('the fee ends one cent above the threshold', () => {
  fc.assert(
    fc.property(cents, cents, (delivery_fee, free_delivery_over) => {
      const feeAt = (price: number) =>
        totalsOf([{ price, quantity: 1 }], { delivery_fee, free_delivery_over }).shipping_fee;
      expect([feeAt(free_delivery_over), feeAt(free_delivery_over + 1)]).toEqual([delivery_fee, 0]);
    }),
  );
});
