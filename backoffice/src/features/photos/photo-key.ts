/**
 * The Idempotency-Key of a photo for a product. It follows from the content, so a photo is not added
 * twice even when its folder is dropped again another day. `crypto.subtle` needs HTTPS, hence FNV-1a.
 */
export async function photoKey(file: Blob, product: number): Promise<string> {
  let hash = 0x811c9dc5;
  for (const byte of new Uint8Array(await file.arrayBuffer()))
    hash = Math.imul(hash ^ byte, 0x01000193);
  return `batch-photo-${product}-${file.size}-${hash >>> 0}`;
}
