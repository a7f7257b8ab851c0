import type { Schemas } from '@asswad/sdk';
import { findClientError } from '../../lib/failures.ts';
import { api } from '../../providers/api.ts';

/** Gives undefined for a code that nothing has. */
export const findBarcode = (code: string): Promise<Schemas['BarcodeMatch'] | undefined> =>
  api.get('/product/barcodes/{code}/', { path: { code } }).catch((error: unknown) => {
    if (findClientError(error)?.status !== 404) throw error;
    return undefined;
  });
