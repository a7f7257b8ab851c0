import { fileWorker } from './worker.ts';

// The work of picture-encoder.ts, done by the worker.
import type * as encoder from './picture-encoder.ts';

export const encodeUpload = (upload: Blob, maxSide?: number): Promise<encoder.EncodedPicture> =>
  fileWorker.run<typeof encoder.encodeUpload>('encodeUpload', [maxSide], { file: upload });

export const convertStored: typeof encoder.convertPicture = (...args) =>
  fileWorker.run<typeof encoder.convertPicture>('convertPicture', args);
