// A record's texts in other languages, as its `translations` column holds them.
import type { Schemas } from '@asswad/sdk/types';

export type Translations = Schemas['Translations'];

type Texts = Partial<Record<keyof Schemas['Translation'], string>>;

export const parseTranslations = (stored: string): Translations =>
  JSON.parse(stored) as Translations;

/** An empty text is removed, and so is a language that has none left. */
export function mergeTranslations(before: Translations = {}, change: Translations): Translations {
  const languages = Object.keys({ ...before, ...change }) as (keyof Translations)[];
  return Object.fromEntries(
    languages.flatMap((language) => {
      const texts = Object.entries({ ...before[language], ...change[language] }).filter(
        ([, text]) => text,
      );
      return texts.length > 0 ? [[language, Object.fromEntries(texts)]] : [];
    }),
  );
}

/** The texts that it has in this language. */
export const pickTranslation = (stored: string, locale: { language: string } | undefined): Texts =>
  locale && stored !== '{}'
    ? ((JSON.parse(stored) as Partial<Record<string, Texts>>)[locale.language] ?? {})
    : {};
