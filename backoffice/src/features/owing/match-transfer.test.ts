import { expect, test } from 'vitest';
import { sampleOrder } from '../../../../.storybook/samples.ts';
import { matchTransfer } from './match-transfer.ts';

const ORDERS = (
  [
    [17, 'Sample Shopper', '47.55'],
    [18, 'Trial Café', '1204.00'],
    [47, 'Sample Neighbour', '17.00'],
  ] as const
).map(([id, customer_name, due]) =>
  sampleOrder({ id, customer_name, pay_by: 'etransfer', total_amount: due, balance_due: due }),
);

test.each([
  ['47.55', ['17 amount']],
  ['47,55 $', ['17 amount']],
  ['٤٧٫٥٥', ['17 amount']],
  ['order 18', ['18 reference']],
  ['17', ['17 reference', '47 amount']],
  ['neigh', ['47 name']],
  ['TRIAL CAFE sent you $1,204.00 (CAD).', ['18 amount,name']],
  ['SAMPLE SHOPPER sent you $30.00. Message: ORDER-17', ['17 reference,name', '47 name']],
  ['99.99', []],
])('%s', (notice, found) => {
  expect(
    matchTransfer(ORDERS, notice).map(({ order, reasons }) => `${order.id} ${reasons}`),
  ).toEqual(found);
});

test('an account is matched once, by the sum of its orders', () => {
  const onAccount = ORDERS.map((order) => ({
    ...order,
    status: 'completed',
    pay_by: 'account',
    user: { id: 2 },
  }));
  expect(matchTransfer(onAccount as any, '1,268.55')).toMatchObject([
    { account: { length: 3 }, reasons: ['amount'] },
  ]);
});
