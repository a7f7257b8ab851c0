// From a query to the products that hold all of it, the best first.
import {
  findPackSizes,
  isSameSize,
  latinDigits,
  splitWords,
  withoutSize,
  type PackSize,
} from '@asswad/domain';
import type { ProductSignals } from './product-signals.ts';
import { creditPhrase, HEAD, IN_NAME, isThing, scoreWord, type Matching } from './score-word.ts';
import { Scores } from './scores.ts';
import type { Listed, Phrase, SearchIndex } from './search-index.ts';
import { MAX_PHRASE_WORDS, toStem } from './words.ts';

export interface Search {
  wants: (product: Listed) => boolean;
  signals?: ProductSignals;
  /**
   * `shopper`: another size is better than nothing. `staff`: it is not, since they change all that they find.
   * `list`: the words are finished, and every size is offered.
   */
  reader?: 'shopper' | 'staff' | 'list';
}

export interface Ranking {
  ids: number[];
  /**
   * Whether the first is the thing that was asked for, or has the words in its name, or else only
   * contains the thing, as ketchup does tomato, or is a guess.
   */
  match: 'thing' | 'name' | 'loose';
}

const WHOLE_SKU = 1 << 30;
/** With a score above it, a place still fits in a number's 53 bits. */
const MAX_PLACES = 1 << 21;
const MAX_WORDS = 12;
// Each outweighs those below it, and none makes up for a worse kind of match.
const SOLD_OUT = -1500;
const RIGHT_SIZE = 700;
const MAX_COST = 600;
/** Of `milk chocolate`, the later word says what is wanted. */
const EARLY_HEAD = 200;
/** Less than another thing in the name costs, so that chocolate milk never outsells its way past milk. */
const BEST_SELLER = 40;

const FILLERS = new Set([
  'and',
  'the',
  'of',
  'with',
  'for',
  'de',
  'et',
  'du',
  'des',
  'au',
  'aux',
  'كا',
  'كي',
]);
const COUNT = /^\d{1,2}(\.\d+)? (x )?(?=\p{L}{3})/u;

/** Adds `more` to `scores`, keeping only what is in both. */
const narrow = (scores: Scores, more: Scores, costOfHead = 0): Scores =>
  scores.rescore(
    (own, place) => more.get(place) && own + more.get(place) - (own >= HEAD ? costOfHead : 0),
  );

/** The query in parts: a phrase that has synonyms, or else a single word. */
function splitQuery(
  index: SearchIndex,
  words: string[],
): { words: string[]; synonyms: Phrase[] }[] {
  if (words.length === 0) return [];
  for (let length = Math.min(MAX_PHRASE_WORDS, words.length); length > 1; length -= 1) {
    const phrase = words.slice(0, length);
    const synonyms = index.synonyms.whole(phrase.map(toStem).join(' '));
    // A water melon is a watermelon.
    const joined = toStem(phrase.join(''));
    const others =
      index.words.whole(joined) && !/\d/.test(joined) ? [[joined], ...(synonyms ?? [])] : synonyms;
    if (others)
      return [{ words: phrase, synonyms: others }, ...splitQuery(index, words.slice(length))];
  }
  return [{ words: words.slice(0, 1), synonyms: [] }, ...splitQuery(index, words.slice(1))];
}

function scoreWords(matching: Matching, typed: string[]): Scores {
  const all = splitQuery(matching.index, typed.slice(0, MAX_WORDS));
  const telling = all.filter(({ words }) => !FILLERS.has(words.join(' ')));
  return (telling.length > 0 ? telling : all)
    .map(({ words, synonyms }) => {
      const scores = words
        .map((word) => scoreWord(matching, word))
        .reduce((one, other) => narrow(one, other));
      if (synonyms.length === 0) return scores;
      // A phrase is worth as many words as it stands for.
      const meant = matching.newScores();
      for (const phrase of synonyms) creditPhrase(meant, matching.index, phrase);
      for (const place of meant.places)
        scores.raise(place, meant.get(place) + (words.length - 1) * IN_NAME);
      return scores;
    })
    .reduce((before, part) => narrow(before, part, EARLY_HEAD));
}

const hasSize = ({ sizes }: SearchIndex, place: number, size: PackSize): boolean =>
  sizes[place]?.some((each) => isSameSize(each, size)) ?? false;

/** The places of the hits, the best first. */
function sortHits(
  { index, isWanted }: Matching,
  scores: Scores,
  size: PackSize | undefined,
  signals: ProductSignals | undefined,
): number[] {
  const { ids, costs } = index;
  // One number for each hit sorts several times faster than a comparing function.
  const hits = new Float64Array(scores.places.length);
  let count = 0;
  for (const place of scores.places) {
    if (!isWanted(place)) continue;
    let score = scores.get(place);
    const id = ids[place] ?? 0;
    const sales = signals?.sales.get(id);
    score -= Math.min(costs[place] ?? 0, MAX_COST);
    if (sales) score += Math.min(BEST_SELLER, Math.round(13 * Math.log2(1 + sales)));
    if (signals?.soldOut.has(id)) score += SOLD_OUT;
    if (size && hasSize(index, place, size)) score += RIGHT_SIZE;
    hits[count++] = (2 * WHOLE_SKU - score) * MAX_PLACES + place;
  }
  const places: number[] = [];
  hits
    .subarray(0, count)
    .sort()
    .forEach((hit) => places.push(hit & (MAX_PLACES - 1)));
  return places;
}

export function rank(
  index: SearchIndex,
  q: string,
  { wants, signals, reader = 'shopper' }: Search,
): Ranking {
  const { products } = index;
  const typed = splitWords(q);
  // Signs alone, such as % or an emoji, are looked for as they are.
  if (typed.length === 0) {
    const ids = products.filter((each) => each.name.includes(q) && wants(each)).map(({ id }) => id);
    return { ids, match: 'loose' };
  }
  const lent: Scores[] = [];
  const matching = {
    index,
    newScores: (): Scores =>
      (lent[lent.length] = index.spareScores.pop() ?? new Scores(products.length)),
    isStrict: reader === 'list',
    isWanted: (place: number): boolean => wants(products[place] as Listed),
  };
  const withSku = index.skus.get(typed.join(''));
  const text = latinDigits(q);
  const [size] = withSku ? [] : findPackSizes(text);
  const named = size ? splitWords(withoutSize(text, size)) : typed;
  // In `2 onions` and `2 kg onions`, the amount ranks the onions and rules none out.
  const count = withSku ? [] : splitWords(COUNT.exec(named.join(' '))?.[0] ?? '');
  const words = named.slice(count.length);

  const isSizeAlone = size && words.length === 0;
  const scores = isSizeAlone ? matching.newScores() : scoreWords(matching, words);
  if (isSizeAlone)
    for (const place of products.keys()) scores.raise(place, Number(hasSize(index, place, size)));
  for (const place of index.words.whole(count[0] ?? '')?.map((each) => each >> 6) ?? [])
    if (scores.get(place)) scores.raise(place, scores.get(place) + RIGHT_SIZE);
  for (const place of withSku ?? []) scores.raise(place, WHOLE_SKU);

  let places = sortHits(matching, scores, size, signals);
  const [best = 0] = places;
  const isTheThing = scores.get(best) >= HEAD;
  index.spareScores.push(...lent.map((each) => each.rescore(() => 0)));
  const isPlainWord = (stem: string): boolean =>
    !isThing(index, stem) && index.words.whole(stem) !== undefined;
  if (
    size &&
    size.start > 0 &&
    (reader === 'staff' || (reader === 'shopper' && hasSize(index, best, size)))
  )
    places = places.filter((place) => hasSize(index, place, size));
  return {
    ids: places.map((place) => index.ids[place] ?? 0),
    match: isTheThing ? 'thing' : words.map(toStem).every(isPlainWord) ? 'name' : 'loose',
  };
}
