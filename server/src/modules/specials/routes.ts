import type { Schemas } from '@asswad/sdk/types';
import { fileWorker } from '../../adapters/worker.ts';
import { transact } from '../../db/database.ts';
import type { Handlers } from '../../http/handlers.ts';
import type { Context } from '../context.ts';
import { consumeRateLimit } from '../limits/rate-limits.ts';
import type { renderFlyer } from './draw-flyer.ts';
import { loadFlyer, writeMessage, type Flyer } from './flyer.ts';
import { createSpecial, deleteSpecial, specialChanger, updateSpecial } from './manage-specials.ts';
import { findAudience, getSpecial, listSpecials } from './special-queries.ts';
import { inLocale, type Locale } from '@asswad/domain';

type Served =
  | `${'get' | 'create' | 'update' | 'delete'}Special`
  | 'listSpecials'
  | `getFlyer${'Text' | 'Picture' | 'Sheet' | 'Preview'}`;

export function specialRoutes(context: Context): Pick<Handlers, Served> {
  const { db } = context;
  const paint = (
    flyer: Flyer,
    kind: Parameters<typeof renderFlyer>[1],
    locale: Locale | undefined,
  ): Promise<Buffer> =>
    fileWorker.run<typeof renderFlyer>('renderFlyer', [
      flyer,
      kind,
      { madeAt: context.clock(), localeDir: context.localeDir, language: locale?.language },
    ]);
  const withRecord = specialChanger(context);
  // A link that is sent to a group is opened by many phones at once.
  let lastPreview: { of: string; picture: Promise<Buffer> } | undefined;

  return {
    listSpecials: async ({ caller, query }) =>
      listSpecials(db.read, query.range, await findAudience(db.read, context, caller)),
    getSpecial: async ({ caller, path }) =>
      getSpecial(db.read, path.id, await findAudience(db.read, context, caller)),
    createSpecial: ({ caller, body, commit }) =>
      commit((trx) =>
        withRecord(trx, caller, undefined, (audience) => createSpecial(trx, audience, body)),
      ),
    updateSpecial: ({ caller, path, body, commit }) =>
      commit((trx) =>
        withRecord(trx, caller, path.id, (audience) => updateSpecial(trx, audience, path.id, body)),
      ),
    deleteSpecial: ({ caller, path }) =>
      transact(db, (trx) => withRecord(trx, caller, path.id, () => deleteSpecial(trx, path.id))),

    async getFlyerText({ caller, path, locale }): Promise<Schemas['FlyerText']> {
      const flyer = await loadFlyer({ ...context, locale }, path.id, caller);
      return { text: inLocale(locale, () => writeMessage(flyer)), link: flyer.link };
    },
    async getFlyerPicture({ caller, path, locale }): Promise<File> {
      const flyer = await loadFlyer({ ...context, locale }, path.id, caller);
      return new File([await paint(flyer, 'status', locale)], `flyer-${path.id}.png`);
    },
    async getFlyerSheet({ caller, path, locale }): Promise<File> {
      const flyer = await loadFlyer({ ...context, locale }, path.id, caller);
      return new File([await paint(flyer, 'sheet', locale)], `flyer-${path.id}.pdf`);
    },
    async getFlyerPreview({ address, path, locale }): Promise<Blob> {
      const flyer = await loadFlyer({ ...context, locale }, path.id, null);
      const of = JSON.stringify(flyer);
      if (lastPreview?.of !== of) {
        await consumeRateLimit(context, 'flyerPreviews', address);
        lastPreview = {
          of,
          picture: paint(flyer, 'preview', locale),
        };
      }
      return new Blob([
        await lastPreview.picture.catch((error: unknown) => {
          lastPreview = undefined;
          throw error;
        }),
      ]);
    },
  };
}
