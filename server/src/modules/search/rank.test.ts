import fc from 'fast-check';
import { expect, test } from 'vitest';

import { rank } from './rank.ts';
import { buildIndex, openIndex, type Searchable } from './search-index.ts';

function searchOver(
  products: (Partial<Searchable['texts']> & { sku?: string })[],
  synonyms: string[][] = [],
) {
  const data = buildIndex(
    products.map(({ sku, ...texts }, id) => ({
      id,
      name: texts.name!,
      category_id: 1,
      parent_id: null,
      is_active: 1,
      is_featured: 0,
      is_sample: 0,
      skus: sku ? [sku] : [],
      texts: { name: '', codes: sku ?? '', variants: '', category: '', description: '', ...texts },
    })),
    synonyms,
  );
  const index = openIndex(structuredClone(data));
  return (q: string) => rank(index, q, { wants: () => true }).ids.map((id) => products[id].name);
}

const search = searchOver(
  [
    { name: 'Beef Rib Steak', description: 'Season it with a teaspoon of salt.' },
    { name: 'Fresh Mint', description: 'For tea and chutney.' },
    { name: 'Arabic Coffee', category: 'Tea & Drinks' },
    { name: 'Cardamom Black Tea', category: 'Tea & Drinks' },
    { name: 'Vine Tomatoes' },
    { name: 'Basmati Rice', variants: '2 lb 10 lb', sku: '007-AB' },
    { name: 'Butter Chicken with Rice' },
    { name: 'Crème fraîche' },
    { name: 'لَحْم غَنَم' },
    { name: 'الأرز البسمتي' },
    { name: 'Strawberries' },
    { name: 'Bay Leaves' },
    { name: "Za'atar" },
    { name: 'Lean Ground Beef' },
    { name: 'Lamb Mince' },
    { name: 'Ground Cumin' },
    { name: 'Roasted Peanuts' },
    { name: 'Watermelon' },
    { name: 'Okra', codes: 'gumbo' },
  ],
  [
    ['keema', 'mince', 'ground beef'],
    ['bhindi', 'okra', 'lady finger'],
    ['paya', 'trotter'],
  ],
);

test.each([
  ['tea', ['Cardamom Black Tea', 'Arabic Coffee', 'Fresh Mint']],
  ['tomatos', ['Vine Tomatoes']],
  ['tomato', ['Vine Tomatoes']],
  ['basmti', ['Basmati Rice', 'الأرز البسمتي']],
  ['bamsati', ['Basmati Rice']],
  ['rcie', ['Basmati Rice', 'Butter Chicken with Rice']],
  ['strawb', ['Strawberries']],
  ['strwabe', ['Strawberries']],
  ['strawberry', ['Strawberries']],
  ['bay leaf', ['Bay Leaves']],
  ['rice and chiken', ['Butter Chicken with Rice']],
  ['10lb rice', ['Basmati Rice', 'Butter Chicken with Rice']],
  ['2 tomatoes', ['Vine Tomatoes']],
  ['basmatirice', ['Basmati Rice']],
  ['007ab', ['Basmati Rice']],
  ['FRAICHE creme', ['Crème fraîche']],
  ['لحم', ['لَحْم غَنَم']],
  ['اَرُز', ['الأرز البسمتي']],
  ['zaatar', ["Za'atar"]],
  ['gumbo', ['Okra']],
  ['keema', ['Lean Ground Beef', 'Lamb Mince']],
  ['ground beef', ['Lean Ground Beef', 'Lamb Mince']],
  ['lamb keema', ['Lamb Mince']],
  ['beef', ['Beef Rib Steak', 'Lean Ground Beef']],
  ['nuts', ['Roasted Peanuts']],
  ['water melons', ['Watermelon']],
  ['lady fingers', ['Okra']],
  ['bhin', ['Okra']],

  ['bindi', ['Okra']],
  ['beer', []],
  ['paya', []],
  ['%', []],
])('%s finds %j', (q, names) => {
  expect(search(q)).toEqual(names);
});

const word = fc.stringMatching(/^[a-z]{5,12}$/);

test('a name is found by its words in any order, and while the last is being typed', async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.array(word, { minLength: 1, maxLength: 5 }),
      fc.nat(),
      async (words, cut) => {
        const q = words.toReversed().join(' ');
        const typed = q.slice(0, 1 + (cut % q.length));
        expect(searchOver([{ name: words.join(' ') }])(typed)).toHaveLength(1);
      },
    ),
  );
});

test('a longer word is found despite any one slip', async () => {
  await fc.assert(
    fc.asyncProperty(fc.stringMatching(/^[a-z]{6,12}$/), fc.nat(), async (name, place) => {
      const at = place % (name.length - 1);
      const [start, [a, b], end] = [name.slice(0, at), name.slice(at), name.slice(at + 2)];
      for (const middle of [b, b + a, `q${b}`, `${a}q${b}`])
        expect(searchOver([{ name }])(start + middle + end)).toEqual([name]);
    }),
  );
});
