import { expect, test } from 'vitest';
import { sampleItem } from '../../../../../.storybook/samples.ts';
import { editedLines, type EditedLine } from './edited-lines.ts';

const editsOf = (...lines: EditedLine[]) =>
  Object.fromEntries(lines.map((line) => [line.key, line]));
const counts = (lines: EditedLine[]) =>
  lines.map(({ product, saved, quantity }) => [product, saved, quantity]);
const [first, second] = [sampleItem(), sampleItem({ id: 2, product: 2, attribute: null })];

test("edits hold when the order changes beneath them, and leave the shop's other changes alone", () => {
  const [line] = editedLines([first, second], {});
  const edits = editsOf({ ...line, quantity: 5 });
  expect(counts(editedLines([first, { ...second, quantity: 1 }], edits))).toEqual([
    [1, 2, 5],
    [2, 1, 1],
  ]);
  expect(counts(editedLines([{ ...first, quantity: 0 }, second], edits))).toEqual([
    [2, 2, 2],
    [1, 0, 5],
  ]);
});

test('an addition that was saved though its answer was lost is not added again', () => {
  const edits = editsOf({ ...editedLines([second], {})[0], saved: 0 });
  expect(counts(editedLines([first], edits))).toEqual([
    [1, 2, 2],
    [2, 0, 2],
  ]);
  expect(counts(editedLines([first, second], edits))).toEqual([
    [1, 2, 2],
    [2, 2, 2],
  ]);
});

test('a substitute of a variant that the order already has is a line of its own', () => {
  const items = [first, sampleItem({ id: 3, instead_of: 'Lemons' })];
  const edits = editsOf({ ...editedLines(items, {})[1], quantity: 0 });
  expect(counts(editedLines(items, edits))).toEqual([
    [1, 2, 2],
    [1, 2, 0],
  ]);
});
