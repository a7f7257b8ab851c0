// A gzipped tar of plain files, written and read one entry at a time.
import { randomUUID } from 'node:crypto';
import { createReadStream, createWriteStream } from 'node:fs';
import { open, rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { Header } from 'tar/header';
import { codeOf } from '../lib/errors.ts';

export interface Entry {
  path: string;
  bytes: Buffer;
}

/** Its message goes on from the file's name: "… is cut short". */
export class BadArchive extends Error {}

const BLOCK = 512;
const LARGEST_ENTRY = 256 * 2 ** 20;

const paddingOf = (size: number): number => (BLOCK - (size % BLOCK)) % BLOCK;

async function* blocksOf(entries: AsyncIterable<Entry> | Entry[]): AsyncGenerator<Buffer> {
  const mtime = new Date();
  for await (const { path, bytes } of entries) {
    if (bytes.length > LARGEST_ENTRY) throw new Error(`${path} is larger than 256 MB`);
    const header = Buffer.alloc(BLOCK);
    new Header({ path, size: bytes.length, type: 'File', mode: 0o600, mtime }).encode(header);
    yield Buffer.concat([header, bytes, Buffer.alloc(paddingOf(bytes.length))]);
  }
  yield Buffer.alloc(2 * BLOCK);
}

async function flush(path: string): Promise<void> {
  const handle = await open(path, 'r');
  await handle.sync().finally(() => handle.close());
}

/** The file gets its name only once it is whole and on the disk. */
export async function writeTar(
  file: string,
  entries: AsyncIterable<Entry> | Entry[],
  signal?: AbortSignal,
): Promise<void> {
  const part = `${file}.${randomUUID()}.part`;
  const handle = await open(part, 'wx', 0o600);
  try {
    const output = createWriteStream('', { fd: handle });
    await pipeline(blocksOf(entries), createGzip({ level: 1 }), output, { signal });
    await flush(part);
    await rename(part, file);
    await flush(dirname(file));
  } finally {
    await rm(part, { force: true });
  }
}

/** Gives a function that takes the next bytes: as many as asked for, or fewer at the end. */
function readerOf(chunks: AsyncIterator<Buffer, unknown>): (size: number) => Promise<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  return async (size) => {
    const pieces = [rest];
    for (let length = rest.length; length < size;) {
      const next = await chunks.next();
      if (next.done) break;
      pieces.push(next.value);
      length += next.value.length;
    }
    const all = pieces.length === 1 ? rest : Buffer.concat(pieces);
    rest = all.subarray(size);
    return all.subarray(0, size);
  };
}

function headerOf(block: Buffer): Header | undefined {
  try {
    const header = new Header(block);
    return header.cksumValid || header.nullBlock ? header : undefined;
  } catch {
    return undefined;
  }
}

export async function* readTar(file: string): AsyncGenerator<Entry> {
  const unzipped = createGunzip();
  // Its errors come out of `unzipped` too.
  pipeline(createReadStream(file), unzipped).catch(() => undefined);
  const take = readerOf(unzipped[Symbol.asyncIterator]() as AsyncIterator<Buffer, unknown>);
  try {
    for (let isFirst = true; ; isFirst = false) {
      const block = await take(BLOCK);
      const header = headerOf(block);
      if (!header && isFirst) throw new BadArchive('is not a backup of this shop');
      if (!header) throw new BadArchive(block.length < BLOCK ? 'is cut short' : 'is damaged');
      if (header.nullBlock) break;
      const { path = '', size = 0, type } = header;
      if (type === 'Directory' && size === 0) continue;
      if (type !== 'File' || size > LARGEST_ENTRY)
        throw new BadArchive('is not a backup of this shop: it holds more than plain files');
      const bytes = await take(size + paddingOf(size));
      if (bytes.length < size) throw new BadArchive('is cut short');
      yield { path, bytes: bytes.subarray(0, size) };
    }
    // gzip's own checksum comes last.
    while ((await take(BLOCK)).length > 0);
  } catch (error) {
    if (codeOf(error) === 'Z_BUF_ERROR') throw new BadArchive('is cut short');
    if (codeOf(error) !== 'Z_DATA_ERROR') throw error;
    const isGzip = (error as Error).message !== 'incorrect header check';
    throw new BadArchive(
      isGzip ? 'is damaged' : 'is not a backup of this shop, or no longer gzipped',
    );
  } finally {
    unzipped.destroy();
  }
}
