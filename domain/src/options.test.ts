import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isNotHandSlaughtered } from './halal.ts';
import { formatWishes, pickChoices, toLineKey } from './options.ts';

const GROUPS = [
  { name: 'Cut', kind: 'one' as const, choices: [{ id: 1 }, { id: 2 }, { id: 3 }] },
  { name: 'Marinade', kind: 'any' as const, choices: [{ id: 4 }, { id: 5 }] },
];
const picked = (ids?: number[]) => pickChoices(GROUPS, ids).map(({ id }) => id);
const someIds = fc.array(fc.integer({ min: 1, max: 7 }));

test('a group of one always gives one choice, and a group of any only those that are picked', () => {
  expect([picked(), picked([5, 3, 4]), picked([9])]).toEqual([[1], [3, 4, 5], [1]]);
  fc.assert(
    fc.property(someIds, (ids) => {
      expect(picked(ids).filter((id) => id <= 3)).toHaveLength(1);
      expect(picked(picked(ids))).toEqual(picked(ids));
    }),
  );
});

test('lines are one if their choices and notes are, in whatever order', () => {
  expect(toLineKey({ product: 12, attribute: 31, choices: [], note: '' })).toBe('12:31');
  const lines = fc.record({
    product: fc.constant(1),
    choices: someIds,
    note: fc.constantFrom('', '1', ':', '1,2:'),
  });
  const meaning = ({ choices, note }) => JSON.stringify([[...new Set(choices)].sort(), note]);
  fc.assert(
    fc.property(lines, lines, (a, b) => {
      expect(toLineKey(a) === toLineKey(b)).toBe(meaning(a) === meaning(b));
      expect(toLineKey({ ...a, choices: a.choices.toReversed() })).toBe(toLineKey(a));
    }),
  );
});

test('a choice is headed by its group unless it names it', () => {
  const choices = [
    { group: 'Cut', name: 'Curry cut' },
    { group: 'Skin', name: 'Off' },
  ];
  expect(formatWishes({ choices, note: 'Small' })).toBe('Curry cut, Skin: Off · “Small”');
});

test('meat that does not say is not taken for hand-slaughtered, and rice is not meat', () => {
  const isRuledOut = ([category, slaughter]) =>
    isNotHandSlaughtered({ category, halal: { slaughter } }, [1]);
  expect(
    [
      [1, 'hand'],
      [1, 'machine'],
      [1, null],
      [2, null],
    ].map(isRuledOut),
  ).toEqual([false, true, true, false]);
});
