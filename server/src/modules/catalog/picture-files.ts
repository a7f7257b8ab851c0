// Keeps the picture files in step with the rows that name them.
import { encodeUpload } from '../../adapters/picture-jobs.ts';
import { HttpError, ValidationError, type FieldErrors } from '../../lib/http-errors.ts';
import type { Context } from '../context.ts';

/** What is wrong with an upload, for a request that is being refused anyway. */
export async function validatePicture(upload: Blob | null | undefined): Promise<FieldErrors> {
  try {
    if (upload) await encodeUpload(upload);
    return {};
  } catch (error) {
    if (error instanceof ValidationError) return error.fields;
    throw error;
  }
}

/** Stores an upload and lets `record` name it. If `record` refuses, the files go again. */
export async function withPicture<Result>(
  { pictures }: Context,
  upload: Blob,
  record: (picture: string) => Promise<Result>,
): Promise<Result> {
  const picture = await pictures.save(await encodeUpload(upload));
  try {
    return await record(picture);
  } catch (error) {
    // After any other failure the row may have been stored all the same.
    if (error instanceof HttpError) await pictures.remove(picture);
    throw error;
  }
}

/** Removes the files of pictures whose rows are gone, except those that a past order still shows. */
export async function discardPictures(
  { db, pictures }: Context,
  names: (string | null)[],
): Promise<void> {
  for (const name of names) {
    if (name === null) continue;
    const line = await db.read
      .selectFrom('order_items')
      .select('id')
      .where('picture', '=', name)
      .limit(1)
      .executeTakeFirst();
    if (!line) await pictures.remove(name);
  }
}
