import fc from 'fast-check';
import { expect, test } from 'vitest';
import { categorySlug, productSlug } from './slugs.ts';

test.each([
  ["  Za'atar & Sumac ", 'zaatar-sumac', 'za-atar-sumac'],
  ['Rice_2.5 kg -- Aged', 'rice-25-kg-aged', 'rice-2-5-kg-aged'],
  ['Crème brûlée', 'creme-brulee', 'creme-brulee'],
  ['Œufs, Işık', 'oeufs-isik', 'oeufs-isik'],
  ['बासमती चावल', 'बासमती-चावल', 'बासमती-चावल'],
  ['Йогурт', 'йогурт', 'йогурт'],
  ['❤️', 'product', 'category'],
])('%s gives %s for a product and %s for a category', (name, product, category) => {
  expect([productSlug(name), categorySlug(name)]).toEqual([product, category]);
});

test.each([productSlug, categorySlug])(
  'any name gives words joined by single hyphens',
  (slugOf) => {
    const names = fc.oneof(fc.string(), fc.string({ unit: 'grapheme' }));
    fc.assert(
      fc.property(names, (name) => {
        expect(slugOf(name)).toMatch(/^[\p{L}\p{M}\p{N}]+(-[\p{L}\p{M}\p{N}]+)*$/u);
      }),
    );
  },
);
