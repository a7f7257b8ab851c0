import { groupBy } from '../../lib/collections.ts';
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

export function wordList<Value>(values: Map<string, Value>): WordList<Value> {
  const entries = [...values]
    .map(([word, value]) => ({ word, value, letters: toLetterBits(word) }))
    .sort((a, b) => (a.word < b.word ? -1 : 1));

  // A number is never mistyped, and most words of a large catalogue are the numbers of its codes.
  const spelled = entries.filter(({ word }) => !/^[\d.]+$/.test(word));
  const bySound = groupBy(spelled, ({ word }) => toSound(word));
  bySound.delete(undefined);
  const inArabic = spelled.flatMap(({ word, value }) => {
    const isSpelled = latinSpellingTest(word);
    return isSpelled ? { isSpelled, value } : [];
  });

  function findIndex(word: string): number {
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((entries[middle]?.word ?? '') < word) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  return {
    whole: (word) => values.get(word),
    startingWith: (start) =>
      entries.slice(findIndex(start), findIndex(`${start}\uffff`)).map(({ value }) => value),
    endingWith: (end) => spelled.filter(({ word }) => word.endsWith(end)).map(({ value }) => value),
    soundingLike: (typed) => bySound.get(toSound(typed))?.map(({ value }) => value) ?? [],
    spelledInLatin: (typed) =>
      inArabic.filter(({ isSpelled }) => isSpelled(typed)).map(({ value }) => value),
    mistypedAs(typed): Value[] {
      const isSlipFor = slipTest(typed);
      if (!isSlipFor) return [];
      return spelled.filter((each) => isSlipFor(each.word, each.letters)).map(({ value }) => value);
    },
  };
}
