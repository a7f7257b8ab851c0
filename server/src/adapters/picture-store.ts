import { randomBytes } from 'node:crypto';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { unlessMissing } from '../lib/errors.ts';
import type { EncodedPicture } from './picture-encoder.ts';
import { setAsideIfHeld } from './picture-hold.ts';

/** A folder for each picture, with a file for each of its sizes. */
export interface PictureStore {
  /** Gives the picture's name. No name is used twice, so its files can be cached for good. */
  save: (picture: EncodedPicture) => Promise<string>;
  read: (picture: string, file: string) => Promise<Buffer | undefined>;
  remove: (picture: string) => Promise<void>;
}

export function pictureStore(folder: string): PictureStore {
  return {
    async save({ width, height, sizes }): Promise<string> {
      const name = `${randomBytes(12).toString('hex')}-${width}x${height}`;
      await mkdir(join(folder, name), { recursive: true });
      await Promise.all(
        [...sizes].map(([size, bytes]) =>
          writeFile(join(folder, name, `${size}.webp`), bytes, { flush: true }),
        ),
      );
      return name;
    },
    read: (picture, file) => unlessMissing(readFile(join(folder, picture, file))),
    async remove(picture): Promise<void> {
      await setAsideIfHeld(folder, picture);
      await rm(join(folder, picture), { recursive: true, force: true });
    },
  };
}
