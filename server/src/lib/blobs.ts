import { letOthersRun } from './pace.ts';
import { MEGABYTE } from './sizes.ts';

const PIECE_BYTES = MEGABYTE / 2;

/** Copying a large upload at once would hold up other requests. */
export async function* inPieces(blob: Blob): AsyncGenerator<Buffer> {
  for (let start = 0; start < blob.size; start += PIECE_BYTES) {
    yield Buffer.from(await blob.slice(start, start + PIECE_BYTES).arrayBuffer());
    await letOthersRun();
  }
}
