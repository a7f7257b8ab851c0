// Fetches queued pictures. Each is claimed for a while first, so that two processes share the work.
import { sql } from 'kysely';
import { DownloadError, type Download } from '../../../adapters/download.ts';
import type { Queryable } from '../../../db/database.ts';
import { idIn } from '../../../db/listing.ts';
import { withLock } from '../../../db/locks.ts';
import type { Row } from '../../../db/tables.ts';
import { MINUTE } from '../../../lib/clock.ts';
import { listIds, uniqueBy } from '../../../lib/collections.ts';
import { HttpError } from '../../../lib/http-errors.ts';
import { parsePictureName, storedPictureAt } from '../../../lib/pictures.ts';
import { insertImage } from '../../catalog/manage-images.ts';
import { withPicture } from '../../catalog/picture-files.ts';
import { touchProducts } from '../../catalog/touch-products.ts';
import type { Context } from '../../context.ts';

type Wanted = Row<'import_pictures'>;

const CONCURRENCY = 4;
const CLAIM_TIME = 5 * MINUTE;

/** Of each product only the first that waits, so that its pictures keep the file's order. */
async function claimSome({ db, clock }: Context): Promise<Wanted[]> {
  const now = clock();
  // A claim that ends much later than a new one would was made while the clock was wrong.
  const isFree = sql<boolean>`status = 'waiting' and claimed_until not between ${now + 1} and ${now + 2 * CLAIM_TIME}`;
  const { rows } = await sql<Wanted>`select id, url from import_pictures own where ${isFree}
    and not exists (select 1 from import_pictures earlier where earlier.product_id = own.product_id
      and earlier.status = 'waiting' and earlier.id < own.id)
    order by id limit ${CONCURRENCY}`.execute(db.read);
  // An address that several products share is fetched for one, and copied for the others.
  const ids = listIds(uniqueBy(rows, ({ url }) => url));
  const claim = db.write.updateTable('import_pictures').set({ claimed_until: now + CLAIM_TIME });
  return ids.length > 0 ? claim.where(idIn(ids)).where(isFree).returningAll().execute() : [];
}

/** The picture from our own files, if the address is ours or has been fetched before. */
async function storedCopy({ db, pictures }: Context, url: string): Promise<Buffer | undefined> {
  const all = db.read.selectFrom('import_pictures').select('picture').orderBy('id').limit(1);
  const earlier = await all.where((eb) => eb.and({ url, status: 'fetched' })).executeTakeFirst();
  const picture = earlier?.picture ?? storedPictureAt(url);
  return picture ? pictures.read(picture, `${parsePictureName(picture).width}.webp`) : undefined;
}

/** Says whether it was still waiting: its import may have been undone meanwhile. */
async function settle(db: Queryable, id: number, outcome: Partial<Wanted>): Promise<boolean> {
  const own = db.updateTable('import_pictures').where((eb) => eb.and({ id, status: 'waiting' }));
  return (await own.set(outcome).executeTakeFirstOrThrow()).numUpdatedRows > 0n;
}

/** Works until none is due, or the signal says to stop. */
export async function fetchDuePictures(
  context: Context,
  download: Download,
  signal: AbortSignal,
): Promise<void> {
  const { db, pictures } = context;

  async function fetchOne({ id, url, product_id, alt_text }: Wanted): Promise<void> {
    try {
      const bytes = (await storedCopy(context, url)) ?? (await download(url, signal));
      await withPicture(context, new Blob([bytes]), async (picture) => {
        const isKept = await withLock(db, 'catalog', async (trx) => {
          if (!(await settle(trx, id, { status: 'fetched', picture }))) return false;
          await insertImage(trx, picture, { product: product_id, alt_text });
          await touchProducts(trx, [product_id]);
          return true;
        });
        if (!isKept) await pictures.remove(picture);
      });
    } catch (error) {
      if (signal.aborted) await settle(db.write, id, { claimed_until: 0 });
      else if (!(error instanceof HttpError || error instanceof DownloadError)) throw error;
      else await settle(db.write, id, { status: 'failed', reason: error.message });
    }
  }

  while (!signal.aborted) {
    const results = await Promise.allSettled((await claimSome(context)).map(fetchOne));
    if (results.length === 0) return;
    for (const result of results) if (result.status === 'rejected') throw result.reason;
  }
}
