import { groupBy, lazy } from '../../lib/collections.ts';
import { latinSpellingTest } from './latin-spellings.ts';
import { slipTest, toLetterBits, toSound } from './typos.ts';

/** Words, each with a value, found whole, by their start or end, or despite a typo. */
export interface WordList<Value> {
  whole: (word: string) => Value | undefined;
  startingWith: (start: string) => Value[];
  endingWith: (end: string) => Value[];
  soundingLike: (typed: string) => Value[];
  /** Words in Arabic or Urdu letters. */
  spelledInLatin: (typed: string) => Value[];
  mistypedAs: (typed: string) => Value[];
}

/** What a word list is made from. It is flat, so that it passes quickly between processes. */
export interface WordTable<Value> {
  /** Sorted, with `values` in the same order. */
  words: string[];
  values: Value[];
  /** A number is never mistyped, and most words of a large catalogue are the numbers of its codes. */
  spelled: { word: string; value: Value; letters: number }[];
  bySound: Map<string | undefined, { value: Value }[]>;
}

export function toWordTable<Value>(byWord: Map<string, Value>): WordTable<Value> {
  const entries = [...byWord].sort(([a], [b]) => (a < b ? -1 : 1));
  const spelled = entries
    .filter(([word]) => !/^[\d.]+$/.test(word))
    .map(([word, value]) => ({ word, value, letters: toLetterBits(word) }));
  const bySound = groupBy(spelled, ({ word }) => toSound(word));
  bySound.delete(undefined);
  const [words, values] = [entries.map(([word]) => word), entries.map(([, value]) => value)];
  return { words, values, spelled, bySound };
}

export function wordList<Value>({
  words,
  values,
  spelled,
  bySound,
}: WordTable<Value>): WordList<Value> {
  const inArabic = lazy(() =>
    spelled.flatMap(({ word, value }) => {
      const isSpelled = latinSpellingTest(word);
      return isSpelled ? { isSpelled, value } : [];
    }),
  );

  function findIndex(word: string): number {
    let [low, high] = [0, words.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((words[middle] ?? '') < word) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return {
    whole(word): Value | undefined {
      const at = findIndex(word);
      return words[at] === word ? values[at] : undefined;
    },
    startingWith: (start) => values.slice(findIndex(start), findIndex(`${start}\uffff`)),
    endingWith: (end) => spelled.filter(({ word }) => word.endsWith(end)).map(({ value }) => value),
    soundingLike: (typed) => bySound.get(toSound(typed))?.map(({ value }) => value) ?? [],
    spelledInLatin: (typed) =>
      inArabic()
        .filter(({ isSpelled }) => isSpelled(typed))
        .map(({ value }) => value),
    mistypedAs(typed): Value[] {
      const isSlipFor = slipTest(typed);
      if (!isSlipFor) return [];
      return spelled.filter((each) => isSlipFor(each.word, each.letters)).map(({ value }) => value);
    },
  };
}
