import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cartLineKey, reviveLines } from './cart-line.ts';

const LINE = {
  id: 4,
  name: 'Rice',
  image: null,
  quantity: 2,
  attribute: { id: 9, name: '10 lb', price: null },
};

test('a stored cart opens as it was', () => {
  expect(reviveLines([LINE])).toEqual([LINE]);
});

test('good lines survive bad neighbours, and doubles are added up', () => {
  expect(reviveLines([null, LINE, { id: 'x' }, { ...LINE, quantity: -1 }, LINE])).toEqual([
    { ...LINE, quantity: 4 },
  ]);
});

test('two cuts of one product stay two lines, with their notes', () => {
  const cut = (id: number, name: string) => ({ ...LINE, choices: [{ id, group: 'Cut', name }] });
  const lines = [LINE, { ...cut(1, 'Curry cut'), note: 'Small pieces' }, cut(2, 'Boneless')];
  expect(reviveLines(lines)).toEqual(lines);
  expect(reviveLines([cut(2, 'Boneless'), cut(2, 'Boneless')])).toMatchObject([{ quantity: 4 }]);
});

test('whatever is stored gives a cart that can be ordered and stored again', () => {
  const field = (good: unknown) => fc.oneof(fc.constant(good), fc.integer(), fc.jsonValue());
  const nearlyLine = fc.record(
    Object.fromEntries(Object.entries(LINE).map(([name, good]) => [name, field(good)])),
  );
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.array(nearlyLine)), (found) => {
      const lines = reviveLines(found);
      expect(new Set(lines.map(cartLineKey)).size).toBe(lines.length);
      expect(
        lines.filter(
          ({ quantity }) => !Number.isInteger(quantity) || quantity < 1 || quantity > 999,
        ),
      ).toEqual([]);
      expect(reviveLines(JSON.parse(JSON.stringify(lines)))).toEqual(lines);
    }),
  );
});
