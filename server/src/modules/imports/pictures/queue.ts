// A picture's row outlasts its import, so that no later one fetches the same address again.
import { sql } from 'kysely';
import type { Trx } from '../../../db/database.ts';
import { insertMany } from '../../../db/insert-many.ts';
import { listIds } from '../../../lib/collections.ts';
import { touchProducts } from '../../catalog/touch-products.ts';
import type { Done } from '../planning/plan.ts';

/** Gives how many it queued. Another import may have asked for some since the preview. */
export async function queuePictures(trx: Trx, import_id: number, plans: Done[]): Promise<number> {
  const pictured = plans.filter(({ pictures }) => pictures.length > 0);
  const known = trx
    .selectFrom('import_pictures')
    .select(['product_id', 'url'])
    .where('status', '!=', 'failed');
  const asked = await known.where('product_id', 'in', [0, ...listIds(pictured)]).execute();
  const keys = new Set(asked.map(({ product_id, url }) => `${product_id} ${url}`));
  const rows = pictured
    .flatMap(({ id, pictures }) =>
      pictures.map((each) => ({ ...each, import_id, product_id: id ?? 0 })),
    )
    .filter(({ product_id, url }) => !keys.has(`${product_id} ${url}`));
  await insertMany(trx, 'import_pictures', rows);
  return rows.length;
}

/** Removes an import's pictures, fetched or not. Gives those whose files can go. */
export async function takePicturesBack(trx: Trx, id: number): Promise<string[]> {
  const fetched = trx.selectFrom('import_pictures').select('picture').where('import_id', '=', id);
  const deleting = trx.deleteFrom('product_images').where('picture', 'in', fetched);
  const images = await deleting.returningAll().execute();
  await trx.deleteFrom('import_pictures').where('import_id', '=', id).execute();
  for (const { product_id } of images.filter(({ is_main }) => is_main))
    await sql`update product_images set is_main = 1 where id = (select id from product_images
      where product_id = ${product_id} order by position, id limit 1)`.execute(trx);
  const products = images.map(({ product_id }) => product_id);
  await touchProducts(trx, products);
  return images.map(({ picture }) => picture);
}
