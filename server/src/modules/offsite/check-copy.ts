// The worker's weekly job: a trial restore, and the end of pictures that no copy names any more.
import { join } from 'node:path';
import { pluralize } from '@asswad/domain';
import { openPictureFiles } from '../../adapters/picture-files.ts';
import { HttpError } from '../../lib/http-errors.ts';
import { describeOutage } from '../../lib/outage.ts';
import { parseCopies, PICTURE_KEPT_MS } from './copies.ts';
import { fetchDatabase, fetchPictures, listPictures, requireKey } from './fetch-copy.ts';
import { askForFullCopy, type CopyJob } from './send-copy.ts';
import { openVault, withScratch, type Vault } from './vault.ts';

/** A picture that has left the shop gets a mark, and goes once that is old. */
async function thinPictures(
  vault: Vault,
  stored: string[],
  inShop: Set<string>,
  now: number,
): Promise<void> {
  const marks = new Map(
    (await vault.list('deleted/')).map((name) => [name.replace(/^\d+-/, ''), name]),
  );
  for (const picture of stored) {
    const mark = marks.get(picture);
    if (!mark && !inShop.has(picture))
      await vault.put(`deleted/${now}-${picture}`, new Blob(['deleted']));
    if (!mark || (!inShop.has(picture) && now - parseInt(mark) < PICTURE_KEPT_MS)) continue;
    if (!inShop.has(picture)) await vault.remove(`pictures/${picture}.age`);
    await vault.remove(`deleted/${mark}`);
  }
}

/** Throws where the copy is bad, and sees to it that the next round sends the bad part anew. */
export function checkCopy({ address, folder, sqliteFile, pictures, now }: CopyJob): Promise<void> {
  return withScratch(folder, async (scratch) => {
    const vault = await openVault(address, await requireKey(address), scratch);

    if (sqliteFile) {
      const copies = parseCopies(await vault.list('database/'));
      const last = copies.at(-1);
      if (!last) throw new Error('The store holds no copy of the database.');
      await fetchDatabase(vault, copies, last, join(scratch, 'shop.sqlite')).catch(
        async (error: unknown) => {
          // Neither a store that is down nor a full disk says anything about the copy.
          if (!(error instanceof HttpError) && !describeOutage(error)) await askForFullCopy(folder);
          throw error;
        },
      );
    }
    const stored = await listPictures(vault);
    const damaged = await fetchPictures(vault, stored);
    for (const picture of damaged) await vault.remove(`pictures/${picture}.age`);
    await thinPictures(vault, stored, new Set(await openPictureFiles(pictures).list()), now);
    if (damaged.length > 0)
      throw new Error(`${pluralize(damaged.length, 'picture')} cannot be read.`);
  });
}
