/** The API's limits on a group of synonyms. */
export const LONGEST_SYNONYM = 60;
export const MOST_SYNONYMS = 20;
export const MOST_WORDS_IN_ONE = 4;

/** Split at commas, the Arabic one too, and at the ends of lines. */
export function synonymsIn(text: string): string[] {
  return text
    .split(/[,،\n]/)
    .map((each) => each.trim())
    .filter(Boolean);
}

/** From the names of some products: their words that start as typed, then the names that fit whole. */
export function pairingChoices(names: string[], typed: string): string[] {
  const lowered = names.map((name) => name.toLowerCase());
  const wordsOf = (name: string): string[] => name.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const words = lowered.flatMap(wordsOf).filter((word) => word.startsWith(typed.toLowerCase()));
  const whole = lowered.filter((name) => wordsOf(name).length <= MOST_WORDS_IN_ONE);
  return [...new Set([...words, ...whole])].filter(({ length }) => length <= LONGEST_SYNONYM);
}
