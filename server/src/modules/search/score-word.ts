// How well each product matches one word or phrase of a search.
import { DESCRIPTIONS, FAMILIES, GOODS, PROCESSED } from './grocery-words.ts';
import { WORD_COSTS } from './read-name.ts';
import { Scores } from './scores.ts';
import { FIELDS, type Occurrence, type Phrase, type SearchIndex } from './search-index.ts';
import { withOtherVowel } from './typos.ts';
import { toStem } from './words.ts';

/** For being the thing itself, which outweighs all else. */
export const HEAD = 1 << 20;
export const IN_NAME = 30_000;
const IN_DESCRIPTION = 4000;
/** What a match in each of `FIELDS` is worth. Even a mistyped name outranks the rest. */
const WORTH = [IN_NAME, 20_000, 16_000, 12_000, IN_DESCRIPTION];
const DESCRIPTION = FIELDS.indexOf('description');

/** What each kind of match loses. */
const DISTANCE = { whole: 0, synonym: 70, start: 3000, spelling: 3600, typo: 3500 };
/** Of words that start alike, the one that is a name's head comes first. */
const STARTED_HEAD = 500;

export interface Matching {
  index: SearchIndex;
  isWanted: (place: number) => boolean;
  /** For a written list: a known word is finished, and descriptions are not read. */
  isStrict: boolean;
  newScores: () => Scores;
}

/** In a description only the word itself counts, or a few letters would match everything. */
function credit(scores: Scores, occurrences: Occurrence[] = [], distance: number, more = 0): void {
  const forHead = distance === DISTANCE.start ? STARTED_HEAD : HEAD;
  for (const occurrence of occurrences) {
    const place = occurrence >> 6;
    const field = (occurrence >> 3) & 7;
    if (field === DESCRIPTION && distance !== DISTANCE.whole) continue;
    // A word that was asked for costs nothing, so its share of the name's cost is given back.
    const worth =
      (WORTH[field] ?? 0) + (WORD_COSTS[occurrence & 3] ?? 0) + (occurrence & 4 ? forHead : 0);
    scores.raise(place, worth + more - distance);
  }
}

export function creditPhrase(
  scores: Scores,
  index: SearchIndex,
  phrase: Phrase,
  distance = DISTANCE.synonym,
): void {
  const [first = [], ...others] = phrase.map((stem) => index.words.whole(stem) ?? []);
  if (others.length === 0 || first.length === 0) {
    credit(scores, first, distance);
    return;
  }
  const byField = others.map(
    (occurrences) => new Map(occurrences.map((each) => [each >> 3, each])),
  );
  for (const occurrence of first) {
    const rest = byField.flatMap((each) => each.get(occurrence >> 3) ?? []);
    if (rest.length < others.length) continue;
    const costs = rest.reduce((sum, each) => sum + (WORD_COSTS[each & 3] ?? 0), 0);
    credit(scores, [rest.reduce((all, each) => all | (each & 4), occurrence)], distance, costs);
  }
}

/** Whether a word names a thing, in general or in this shop's synonyms. */
export const isThing = ({ synonyms }: SearchIndex, stem: string): boolean =>
  GOODS.has(stem) || synonyms.whole(stem) !== undefined;

export function scoreWord(
  { index, isWanted, isStrict, newScores }: Matching,
  word: string,
): Scores {
  const { words, synonyms } = index;
  const scores = newScores();
  const isFound = (least = IN_DESCRIPTION * 2): boolean =>
    scores.places.some((place) => scores.get(place) >= least && isWanted(place));

  const creditAll = (found: Occurrence[][], distance: number): void => {
    for (const occurrences of found) credit(scores, occurrences, distance);
  };
  const creditSynonyms = (groups: Phrase[][], distance: number): void => {
    for (const phrase of new Set(groups.flat())) creditPhrase(scores, index, phrase, distance);
  };

  const stem = toStem(word);
  const isKnown = isThing(index, stem) || DESCRIPTIONS.has(stem) || PROCESSED.has(stem);
  const whole = words.whole(stem) ?? [];
  // A shop without pork may well say "no pork" in its descriptions.
  const isNamed = (each: Occurrence): boolean => ((each >> 3) & 7) !== DESCRIPTION;
  const readsDescriptions =
    !isStrict &&
    (!isThing(index, stem) || whole.some((each) => isNamed(each) && isWanted(each >> 6)));
  credit(scores, readsDescriptions ? whole : whole.filter(isNamed), DISTANCE.whole);
  if (!(isStrict && (isKnown || word.length < 4)))
    creditAll(words.startingWith(word), DISTANCE.start);
  creditSynonyms([synonyms.whole(stem) ?? []], DISTANCE.synonym);
  if (FAMILIES.has(stem) && !isFound()) creditAll(words.endingWith(stem), DISTANCE.typo);
  // A known word is not a typo, even where nothing of the kind is sold.
  if (isKnown || /\d/.test(word) || isFound()) return scores;

  if (word.length > 2 && !isStrict) creditSynonyms(synonyms.startingWith(word), DISTANCE.start);
  if (isFound()) return scores;
  if (word.length > 2) creditAll(words.spelledInLatin(word), DISTANCE.spelling);
  creditAll(words.soundingLike(word), DISTANCE.typo);
  if (isFound(HEAD)) return scores;
  creditAll(words.mistypedAs(word), DISTANCE.typo);
  if (word.length > 4) creditAll(words.endingWith(stem), DISTANCE.typo);
  else
    creditAll(
      withOtherVowel(stem)
        .filter((other) => GOODS.has(other))
        .map((other) => words.whole(other) ?? []),
      DISTANCE.typo,
    );
  // Basmatirice is two words.
  for (let at = 3; at <= word.length - 3; at += 1)
    creditPhrase(scores, index, [word.slice(0, at), word.slice(at)].map(toStem), DISTANCE.typo);
  if (!isFound())
    creditSynonyms([...synonyms.soundingLike(word), ...synonyms.mistypedAs(word)], DISTANCE.typo);
  return scores;
}
