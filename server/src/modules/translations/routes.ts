import type { Readable } from 'node:stream';
import { foldText, LANGUAGE_FACTS, splitWords } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { guarded } from '../../adapters/spreadsheet/guarded-text.ts';
import { signedIn, type Handlers } from '../../http/handlers.ts';
import { chunk } from '../../lib/collections.ts';
import { toCsvStream, type Columns } from '../../lib/csv.ts';
import { paginate, type Listing } from '../../lib/listing.ts';
import type { Context } from '../context.ts';
import { consumeRateLimit } from '../limits/rate-limits.ts';
import { readSettings } from '../settings/settings.ts';
import { importTexts, updateTexts } from './save-texts.ts';
import { loadShopTexts, toStamp, type ShopText } from './shop-texts.ts';

type Served = `${'list' | 'update' | 'export' | 'import'}Texts`;

export function translationRoutes(context: Context): Pick<Handlers, Served> {
  return {
    async listTexts({
      query: { language = 'fr', kind, is_missing, q = '', range },
    }): Promise<Listing<Schemas['ShopText']>> {
      const words = splitWords(q);
      const rows = (await loadShopTexts(context)).map((each) => ({
        ...each,
        text: each.texts[language] ?? '',
        is_outdated: each.outdated?.includes(language) ?? false,
      }));
      return paginate(
        rows.filter(
          (row) =>
            (kind ?? row.kind) === row.kind &&
            is_missing !== (Boolean(row.text) && !row.is_outdated) &&
            words.every((word) =>
              foldText(`${row.english} ${row.context} ${row.text}`).includes(word),
            ),
        ),
        range,
      );
    },
    updateTexts: ({ caller, body }) => updateTexts(context, signedIn(caller), body),
    importTexts: {
      permit: ({ caller }) => consumeRateLimit(context, 'imports', String(signedIn(caller).id)),
      handle: ({ caller, body }) => importTexts(context, signedIn(caller), body.file),
    },
    async exportTexts(): Promise<Readable> {
      const { languages } = await readSettings(context.db.read);
      const columns: Columns<ShopText> = {
        ID: ({ id }) => id,
        Where: (row) => guarded(row.context),
        English: ({ english }) => guarded(english),
      };
      for (const language of languages.filter((each) => each !== 'en'))
        columns[LANGUAGE_FACTS[language].english] = ({ texts }): string =>
          guarded(texts[language] ?? '');
      columns.Exported = ({ texts }): string =>
        Object.entries(texts)
          .map(([language, text]) => toStamp(language, text ?? ''))
          .join(' ');
      return toCsvStream(columns, chunk(await loadShopTexts(context), 500));
    },
  };
}
