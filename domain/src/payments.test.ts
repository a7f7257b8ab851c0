import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  balanceDue,
  cashDue,
  cashRounding,
  dueBy,
  paymentStatus,
  type Payable,
  type PaymentMethod,
} from './payments.ts';

const cents = fc.integer({ min: 0, max: 100_000 });
const method = fc.constantFrom<PaymentMethod>('cash', 'card', 'etransfer');
const orders = fc.record({
  status: fc.constantFrom('pending', 'completed', 'cancelled'),
  total: cents,
  pay_by: fc.oneof(method, fc.constant('account' as const)),
  payments: fc.array(fc.record({ amount: cents, method }), { maxLength: 3 }),
});
const paying = (order: Payable, method: PaymentMethod, amount = dueBy(order, method)) => ({
  ...order,
  payments: [...order.payments, { amount, method }],
});
const unpaid = (pay_by: Payable['pay_by']): Payable => ({
  status: 'completed',
  total: 4122,
  pay_by,
  payments: [],
});

test('cash is due to the nearest 5 cents', () => {
  expect([4122, 4123].map(cashDue)).toEqual([4120, 4125]);
  fc.assert(
    fc.property(cents, (total) => {
      expect(cashDue(total) % 5).toBe(0);
      expect(Math.abs(cashDue(total) - total)).toBeLessThanOrEqual(2);
    }),
  );
});

test.each([
  [[], 'Pending'],
  [[4115], 'Partly paid'],
  [[4000, 120], 'Paid'],
  [[4120, -100], 'Partly paid'],
  [[4120, -4120], 'Refunded'],
])('with cash of %j, 41.22 is %s', (amounts, status) => {
  const order = amounts.reduce((some, amount) => paying(some, 'cash', amount), unpaid('cash'));
  expect(paymentStatus(order)).toBe(status);
});

test('only what is left for cash is rounded', () => {
  expect([dueBy(unpaid('cash'), 'cash'), dueBy(unpaid('cash'), 'card')]).toEqual([4120, 4122]);
  expect(balanceDue(unpaid('etransfer'))).toBe(4122);
  const part = paying(unpaid('etransfer'), 'etransfer', 2004);
  expect([balanceDue(part), dueBy(part, 'cash')]).toEqual([2118, 2120]);
  expect(cashRounding(paying(part, 'cash'))).toBe(2);
  expect(cashRounding(paying(part, 'card'))).toBe(0);
});

test('a cancelled order is refunded once nothing is due, whatever the rounding leaves', () => {
  const paid = paying(paying(unpaid('cash'), 'card', 1001), 'cash');
  expect(paymentStatus(paying({ ...paid, status: 'cancelled' }, 'cash'))).toBe('Refunded');
});

test('41.20 by card does not settle 41.22', () => {
  expect(balanceDue(paying(unpaid('cash'), 'card', 4120))).toBe(2);
});

test('paying what is due in any way settles an order, with at most 2 cents of rounding', () => {
  fc.assert(
    fc.property(orders, method, (order, way) => {
      fc.pre(dueBy(order, way) > 0);
      const paid = paying(order, way);
      expect(balanceDue(paid)).toBe(0);
      expect(Math.abs(cashRounding(paid))).toBeLessThanOrEqual(way === 'cash' ? 2 : 0);
    }),
  );
});
