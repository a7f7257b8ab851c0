import { expect, test } from 'vitest';
import { sampleItem, sampleOrder } from '../../../../.storybook/samples.ts';
import { groupCuts } from './group-cuts.ts';

const CHOICES = { 1: 'Curry cut', 2: 'Boneless', 9: 'Two bags' };

const goat = (choice_ids: (keyof typeof CHOICES)[], more = {}) =>
  sampleItem({
    name: 'Goat',
    price_unit: 'lb',
    estimated_weight: '3',
    bags: 1,
    choice_ids,
    choices: choice_ids.map((id) => ({
      group: 'Cut',
      name: CHOICES[id],
      fee: '0.00',
      is_packing: id === 9,
    })),
    ...more,
  });
const totals = (...orders: ReturnType<typeof goat>[][]) =>
  groupCuts(orders.map((items, at) => sampleOrder({ id: at + 1, items }))).map(
    ({ cut, total }) => `${cut}: ${total}`,
  );

test('a cut is totalled across orders, however it is bagged, and as weighed once it is', () => {
  expect(totals([goat([1]), goat([1, 9]), goat([2])], [goat([1], { weight: '3.125' })])).toEqual([
    'Curry cut: 9.125 lb in 2 orders',
    'Cut: Boneless: 3 lb in 1 order',
  ]);
});

test('pounds, kilograms and pieces are never added together', () => {
  const piece = goat([1], { price_unit: 'each', estimated_weight: null });
  expect(totals([goat([1]), goat([1], { price_unit: 'kg' }), piece])).toEqual([
    'Curry cut: 3 lb and 3 kg and 2 pieces in 1 order',
  ]);
});

test('what is short, or needs no butcher, is left out', () => {
  expect(totals([goat([1], { quantity: 0 }), sampleItem()])).toEqual([]);
});
