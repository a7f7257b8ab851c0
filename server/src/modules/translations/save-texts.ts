import { formatCount, LANGUAGE_FACTS, LANGUAGES, NAME_LENGTH } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { unguarded } from '../../adapters/spreadsheet/guarded-text.ts';
import { readUnicodeSheets } from '../../adapters/spreadsheet/in-worker.ts';
import { unreadable } from '../../adapters/spreadsheet/table.ts';
import type { Trx } from '../../db/database.ts';
import { withLock } from '../../db/locks.ts';
import type { Caller } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { groupBy } from '../../lib/collections.ts';
import { badField } from '../../lib/http-errors.ts';
import { letOthersRun } from '../../lib/pace.ts';
import { oneLine, quoted } from '../../lib/text.ts';
import { mergeTranslations, parseTranslations } from '../../lib/translations.ts';
import { touchProducts } from '../catalog/touch-products.ts';
import type { Context } from '../context.ts';
import { headingKey } from '../imports/reading/headings.ts';
import { loadShopTexts, toDigest, toSource, toStamp, type ShopText } from './shop-texts.ts';

type Change = { target: ShopText; language: string; text: string };

const MAX_SKIPPED = 100;

const findLimit = ({ kind }: ShopText): number =>
  ({ description: 10_000, offer: 2000, shop: 20_000 })[kind as string] ?? NAME_LENGTH;

async function saveText(
  trx: Trx,
  { target: { home, english }, language, text }: Change,
): Promise<void> {
  if (home) {
    const { translations } = await trx
      .selectFrom(home.table)
      .select('translations')
      .where('id', '=', home.id)
      .executeTakeFirstOrThrow();
    const merged = mergeTranslations(parseTranslations(translations), {
      [language]: { [home.field]: text, [`${home.field}_source`]: text && toSource(text, english) },
    });
    await trx
      .updateTable(home.table)
      .set({ translations: JSON.stringify(merged) })
      .where('id', '=', home.id)
      .execute();
    return;
  }
  const digest = toDigest(english);
  await trx
    .deleteFrom('phrases')
    .where('digest', '=', digest)
    .where('language', '=', language)
    .execute();
  if (text) await trx.insertInto('phrases').values({ digest, language, english, text }).execute();
}

/** `plan` gives the changes, and words for what it cannot place. */
function saveTexts(
  context: Context,
  caller: Caller,
  plan: (all: ShopText[]) => (Change | string)[],
): Promise<Schemas['TextsSaved']> {
  return withLock(context.db, 'catalog', async (trx) => {
    const outcomes = plan(await loadShopTexts(context, trx)).flatMap(
      (change): Change | string | [] => {
        if (typeof change === 'string') return change;
        const { target, language, text } = change;
        if ((target.texts[language] ?? '') === text && !target.outdated?.includes(language))
          return [];
        if (target.kind === 'shop' && !can(caller, 'settings:write'))
          return `${quoted(target.english)} is a setting, which only the owner may translate.`;
        return text.length > findLimit(target)
          ? `The translation of ${quoted(target.english)} is longer than ${formatCount(findLimit(target))} characters.`
          : change;
      },
    );
    const changes = outcomes.filter((each) => typeof each !== 'string');
    for (const change of changes) {
      await saveText(trx, change);
      await letOthersRun();
    }
    await touchProducts(
      trx,
      changes.flatMap(({ target: { home } }) => (home?.table === 'products' ? home.id : [])),
    );
    return {
      changed: changes.length,
      skipped: outcomes.filter((each) => typeof each === 'string').slice(0, MAX_SKIPPED),
    };
  });
}

export function updateTexts(
  context: Context,
  caller: Caller,
  { language, changes }: Schemas['TextChanges'],
): Promise<Schemas['TextsSaved']> {
  if (language === 'en')
    throw badField('language', 'invalid', 'English is changed where it is written.');
  return saveTexts(context, caller, (all) => {
    const known = new Map(all.map((each) => [each.id, each]));
    return changes.map(({ id, text }) => {
      const target = known.get(id);
      return target
        ? { target, language, text }
        : `The English of ${quoted(text)} has been changed or deleted.`;
    });
  });
}

export async function importTexts(
  context: Context,
  caller: Caller,
  file: Blob,
): Promise<Schemas['TextsSaved']> {
  const lines = (await readUnicodeSheets(file)).sheets[0]?.lines ?? [];
  const top = lines.findIndex(({ cells }) => cells.some((cell) => headingKey(cell) === 'english'));
  const find = (...names: string[]): number =>
    lines[top]?.cells.findIndex((cell) =>
      names.some((name) => headingKey(name) === headingKey(cell)),
    ) ?? -1;
  const columns = LANGUAGES.slice(1)
    .map((language) => ({
      language,
      at: find(language, LANGUAGE_FACTS[language].english, LANGUAGE_FACTS[language].name),
    }))
    .filter(({ at }) => at >= 0);
  if (columns.length === 0)
    throw unreadable(
      'The file needs a column English, and one such as French. Start from the export.',
    );
  const [idAt, englishAt, stampsAt] = [find('id'), find('english'), find('exported')];
  const known = [idAt, englishAt, stampsAt, find('where'), ...columns.map(({ at }) => at)];
  const unread = (lines[top]?.cells ?? []).flatMap((heading, at) =>
    !known.includes(at) && lines.slice(top + 1).some(({ cells }) => cells[at])
      ? `The column ${quoted(heading)} names no language.`
      : [],
  );
  return saveTexts(context, caller, (all) => {
    const byEnglish = groupBy(all, ({ english }) => oneLine(english));
    const changes = lines.slice(top + 1).flatMap(({ row, cells }): (Change | string)[] => {
      const read = (at: number): string => unguarded(cells[at] ?? '');
      const alike = byEnglish.get(oneLine(read(englishAt))) ?? [];
      const own = alike.filter(({ id }) => id === read(idAt));
      // A cell that is as it was exported must not undo a correction made since.
      const given = columns.filter(
        ({ language, at }) => read(at) && !read(stampsAt).includes(toStamp(language, read(at))),
      );
      if (given.some(({ at }) => /^#[A-Z/\d]+[!?]?$/.test(read(at))))
        return [`Row ${row} holds a spreadsheet’s error in place of a text.`];
      // Saved in an old encoding, letters turn into these.
      if (given.some(({ at }) => /\uFFFD|\?\?/.test(read(at))))
        return [`Row ${row} has lost its letters. Save the file as CSV UTF-8, or as .xlsx.`];
      if (alike.length === 0 && given.length > 0)
        return [`Row ${row}: the shop has no text ${quoted(read(englishAt))}.`];
      return (own.length > 0 ? own : alike).flatMap((target) =>
        given.map(({ language, at }) => ({ target, language, text: read(at) })),
      );
    });
    return [...unread, ...changes];
  });
}
