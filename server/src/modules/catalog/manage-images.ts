// Each change holds the catalogue's lock, which is what keeps exactly one picture the main one.
import { MAX_PICTURES } from '@asswad/domain';
import type { ProductImage, Schemas } from '@asswad/sdk/types';
import { type Commit, type Queryable } from '../../db/database.ts';
import { acquireLock, withLock } from '../../db/locks.ts';
import { flag, type Row } from '../../db/tables.ts';
import { badField, found, throwIfInvalid, type FieldErrors } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';
import { adoptProduct } from './adopt-product.ts';
import { staffView, toImageJson } from './catalog-json.ts';
import { findByCreationKey } from './creation-keys.ts';
import { discardPictures, validatePicture, withPicture } from './picture-files.ts';
import { validateReference } from './references.ts';

type ImageRow = Row<'product_images'>;
type NewImage = Schemas['NewImage'];

function loadImages(db: Queryable, productId: number): Promise<ImageRow[]> {
  return db
    .selectFrom('product_images')
    .selectAll()
    .where('product_id', '=', productId)
    .orderBy('position')
    .orderBy('id')
    .execute();
}

async function clearMain(db: Queryable, productId: number): Promise<void> {
  await db
    .updateTable('product_images')
    .set({ is_main: 0 })
    .where('product_id', '=', productId)
    .execute();
}

export async function insertImage(
  db: Queryable,
  picture: string,
  image: Omit<NewImage, 'image'>,
  creation_key?: string,
): Promise<ImageRow> {
  const others = await loadImages(db, image.product);
  if (others.length >= MAX_PICTURES) {
    throw badField('product', 'too_many', `A product holds at most ${MAX_PICTURES} pictures.`);
  }
  if (image.is_main) await clearMain(db, image.product);
  return db
    .insertInto('product_images')
    .values({
      product_id: image.product,
      picture,
      alt_text: image.alt_text ?? '',
      is_main: flag(image.is_main === true || others.length === 0),
      position: image.position ?? (others.at(-1)?.position ?? -1) + 1,
      creation_key,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

export async function validateNewImage(
  db: Queryable,
  body: Partial<NewImage>,
): Promise<FieldErrors> {
  return {
    ...(await validateReference(db, 'product', body.product)),
    ...(await validatePicture(body.image)),
  };
}

async function requireImage(db: Queryable, id: number): Promise<ImageRow> {
  const rows = db.selectFrom('product_images').selectAll().where('id', '=', id);
  return found(await rows.executeTakeFirst(), 'picture');
}

export async function createImage(
  context: Context,
  body: NewImage,
  key: string | undefined,
  commit: Commit<ProductImage>,
): Promise<ProductImage> {
  const { db, pictures } = context;
  if ((await validateReference(db.read, 'product', body.product)).product) {
    throwIfInvalid(await validateNewImage(db.read, body));
  }
  return withPicture(context, body.image, async (picture) => {
    let stored = picture;
    const image = await commit(async (trx) => {
      await acquireLock(trx, 'catalog');
      // The product may have been deleted while the picture was being encoded.
      throwIfInvalid(await validateReference(trx, 'product', body.product));
      await adoptProduct(trx, body.product);
      const earlier = await findByCreationKey(trx, 'product_images', key);
      const row = await (earlier
        ? requireImage(trx, earlier)
        : insertImage(trx, picture, body, key));
      stored = row.picture;
      return toImageJson(row, staffView(context));
    });
    if (stored !== picture) await pictures.remove(picture);
    return image;
  });
}

export function updateImage(
  context: Context,
  id: number,
  change: Schemas['ImageChange'],
): Promise<ProductImage> {
  return withLock(context.db, 'catalog', async (trx) => {
    const before = await requireImage(trx, id);
    await adoptProduct(trx, before.product_id);
    if (change.is_main) await clearMain(trx, before.product_id);
    const columns = { ...change, is_main: change.is_main ? flag(true) : before.is_main };
    await trx.updateTable('product_images').set(columns).where('id', '=', id).execute();
    return toImageJson({ ...before, ...columns }, staffView(context));
  });
}

export async function deleteImage(context: Context, id: number): Promise<void> {
  const picture = await withLock(context.db, 'catalog', async (trx) => {
    const row = await trx
      .deleteFrom('product_images')
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirst();
    const deleted = found(row, 'picture');
    await adoptProduct(trx, deleted.product_id);
    const [heir] = deleted.is_main ? await loadImages(trx, deleted.product_id) : [];
    if (heir)
      await trx
        .updateTable('product_images')
        .set({ is_main: 1 })
        .where('id', '=', heir.id)
        .execute();
    return deleted.picture;
  });
  await discardPictures(context, [picture]);
}
