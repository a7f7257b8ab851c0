import { findPackSizes, splitWords, type PackSize } from '@asswad/domain';
import type { Row } from '../../db/tables.ts';
import { memoize } from '../../lib/collections.ts';
import { findTranslatedHead, isInEnglish, readName } from './read-name.ts';
import { Scores } from './scores.ts';
import { toWordTable, wordList, type WordList, type WordTable } from './word-list.ts';
import { toStem } from './words.ts';

export const FIELDS = ['name', 'codes', 'variants', 'category', 'description'] as const;

export type Listed = Pick<
  Row<'products'>,
  'id' | 'name' | 'category_id' | 'is_active' | 'is_featured' | 'is_sample'
> &
  Pick<Row<'categories'>, 'parent_id'>;

export interface Searchable extends Listed {
  texts: Record<(typeof FIELDS)[number], string>;
  skus: string[];
  /** Each in a language that it has any in. */
  translations?: { language: string; texts: Partial<Searchable['texts']> }[];
}

/** A word or a phrase, as its stems. */
export type Phrase = string[];

/**
 * Where a word occurs, as bits: a place in `products`, three for the place in `FIELDS`, one for being
 * the name's head, and two for the word's kind. Numbers keep a large shop's index small.
 */
export type Occurrence = number;

export interface SearchIndex {
  /** In the order that settles a tie: shorter names first. */
  products: Listed[];
  /** Their ids again, side by side in memory, since a short query reads thousands. */
  ids: Int32Array;
  /** For each product, how far its name is from that of a plain thing. */
  costs: Int16Array;
  /** For each product, the pack sizes in its name and its variants'. */
  sizes: (PackSize[] | undefined)[];
  /** By word and by stem. */
  words: WordList<Occurrence[]>;
  /** Places in `products`, by a whole SKU. */
  skus: Map<string, number[]>;
  /** For each phrase, joined by spaces, those that mean the same. */
  synonyms: WordList<Phrase[]>;
  /** Blank, to be used again: large arrays for every search would keep the garbage collector busy. */
  spareScores: Scores[];
}

/** An index as plain data, which is how it comes from the worker. */
export type IndexData = Pick<SearchIndex, 'products' | 'costs' | 'sizes' | 'skus'> & {
  words: WordTable<Occurrence[]>;
  synonyms: WordTable<Phrase[]>;
};

export const openIndex = (data: IndexData): SearchIndex => ({
  ...data,
  ids: Int32Array.from(data.products, ({ id }) => id),
  words: wordList(data.words),
  synonyms: wordList(data.synonyms),
  spareScores: [],
});

function addTo<Item>(lists: Map<string, Item[]>, key: string, item: Item): void {
  const list = lists.get(key);
  if (!list) lists.set(key, [item]);
  else if (list.at(-1) !== item) list.push(item);
}

const remembering = <Value>(make: (text: string) => Value): ((text: string) => Value) =>
  memoize(make, String, Infinity);

export function indexSynonyms(groups: string[][]): IndexData['synonyms'] {
  const synonyms = new Map<string, Phrase[]>();
  for (const group of groups) {
    const phrases = group.map(splitWords).filter((words) => words.length > 0);
    const stemmed = phrases.map((words) => words.map(toStem));
    for (const key of new Set([...phrases, ...stemmed].map((words) => words.join(' '))))
      for (const phrase of stemmed) addTo(synonyms, key, phrase);
  }
  return toWordTable(synonyms);
}

export function buildIndex(searchable: Searchable[], synonymGroups: string[][]): IndexData {
  const sorted = searchable.toSorted(
    (a, b) => a.texts.name.length - b.texts.name.length || a.id - b.id,
  );
  const isEnglish = isInEnglish(sorted.map(({ name }) => name));
  const [words, skus] = [new Map<string, Occurrence[]>(), new Map<string, number[]>()];
  const [wordsIn, sizesIn, stem] = [
    remembering(splitWords),
    remembering(findPackSizes),
    remembering(toStem),
  ];
  const [products, sizes]: [Listed[], SearchIndex['sizes']] = [[], []];
  const costs = new Int16Array(sorted.length);
  for (const [place, { texts, skus: codes, translations = [], ...listed }] of sorted.entries()) {
    const read = readName(texts.name, texts.category, isEnglish);
    for (const [field, name] of FIELDS.entries()) {
      for (const word of wordsIn(texts[name])) {
        const { isHead = false, kind = 0 } =
          (name === 'name' && read.words.find((each) => each.word === word)) || {};
        const occurrence = (place << 6) | (field << 3) | (isHead ? 4 : 0) | kind;
        addTo(words, word, occurrence);
        addTo(words, stem(word), occurrence);
      }
    }
    for (const { language, texts: own } of translations) {
      const head = findTranslatedHead(own.name ?? '', language);
      for (const [field, name] of FIELDS.entries())
        for (const word of wordsIn(own[name] ?? '')) {
          const occurrence =
            (place << 6) | (field << 3) | (name === 'name' && word === head ? 4 : 0);
          addTo(words, word, occurrence);
          addTo(words, stem(word), occurrence);
        }
    }
    if (read.compound) addTo(words, stem(read.compound), (place << 6) | 4);
    for (const sku of codes) addTo(skus, splitWords(sku).join(''), place);
    const packs = [...findPackSizes(texts.name), ...sizesIn(texts.variants)];
    sizes.push(packs.length > 0 ? packs : undefined);
    costs[place] = read.cost;
    products.push(listed);
  }
  return {
    products,
    costs,
    sizes,
    words: toWordTable(words),
    skus,
    synonyms: indexSynonyms(synonymGroups),
  };
}
