import sharp, { type Metadata } from 'sharp';
import type { ConvertedFile } from '@asswad/domain';
import { badField, type HttpError } from '../lib/http-errors.ts';
import { listWidths } from '../lib/pictures.ts';

/** A plain JPEG or PNG is shrunk while it is read. Any other picture is held whole. */
const MAX_MEGAPIXELS = { plainJpeg: 100, plainPng: 25, avif: 9, wholeInMemory: 17 };
const MAX_SIDE = 2000;
const FORMATS = ['jpeg', 'png', 'gif', 'webp', 'heif'];

sharp.cache(false);
sharp.concurrency(1);

function findLimit({ format, isProgressive }: Metadata): number {
  if (format === 'jpeg')
    return isProgressive ? MAX_MEGAPIXELS.wholeInMemory : MAX_MEGAPIXELS.plainJpeg;
  if (format === 'heif') return MAX_MEGAPIXELS.avif;
  return format === 'png' && !isProgressive
    ? MAX_MEGAPIXELS.plainPng
    : MAX_MEGAPIXELS.wholeInMemory;
}

export interface EncodedPicture {
  width: number;
  height: number;
  /** WebP bytes by width. */
  sizes: Map<number, Buffer>;
}

const httpError = (message: string): HttpError => badField('image', 'bad_picture', message);

function notAPicture(): never {
  throw httpError('This file is not a picture, or is damaged. Use JPEG, PNG, GIF, WebP or AVIF.');
}

/** Decodes an upload, turns it upright and encodes each size anew, which leaves all metadata behind. */
export async function encodePicture(upload: Buffer, maxSide = MAX_SIDE): Promise<EncodedPicture> {
  if (upload.length === 0) throw httpError('The file is empty.');

  const header = await sharp(upload, { limitInputPixels: false }).metadata().catch(notAPicture);
  if (!FORMATS.includes(header.format)) notAPicture();
  if (header.compression === 'hevc') {
    throw httpError(
      'HEIC photos cannot be read. Save it as JPEG, or on the iPhone choose Settings > Camera > Formats > Most Compatible.',
    );
  }
  const megapixels = findLimit(header);
  if (header.width * header.height > megapixels * 1e6) {
    throw httpError(
      `The picture is ${header.width} x ${header.height}, which is over ${megapixels} megapixels. Make it smaller.`,
    );
  }

  const { data, info } = await sharp(upload, { failOn: 'error' })
    .autoOrient()
    .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: true })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(notAPicture);

  const { width, height, channels } = info;
  const sizes: EncodedPicture['sizes'] = new Map();
  for (const size of listWidths(width)) {
    const pixels = sharp(data, { raw: { width, height, channels } });
    sizes.set(size, await pixels.resize(size).webp({ quality: 78, alphaQuality: 80 }).toBuffer());
  }
  return { width, height, sizes };
}

/** For what cannot show WebP: mail programs, link previews, PDF and home screens. */
export async function convertPicture(stored: Buffer, file: ConvertedFile): Promise<Buffer> {
  const [size, background] = [parseInt(file), '#fff'];
  const picture = sharp(stored).flatten({ background });
  return file.endsWith('.png')
    ? picture.resize(size, size, { fit: 'contain', background }).png({ palette: true }).toBuffer()
    : picture.resize(size, size, { fit: 'inside', withoutEnlargement: true }).jpeg().toBuffer();
}

/** In the order in which the worker hands them over. */
export const encodeUpload = (maxSide: number | undefined, bytes: Buffer): Promise<EncodedPicture> =>
  encodePicture(bytes, maxSide);
