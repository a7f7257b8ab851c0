// The worker's job of bringing the store up to date.
import { createHash } from 'node:crypto';
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { openBucket } from '../../adapters/bucket.ts';
import { listSizes, openPictureFiles, type PicturePlace } from '../../adapters/picture-files.ts';
import { PAGE_BYTES, readPages } from '../../db/sqlite-pages.ts';
import { MINUTE } from '../../lib/clock.ts';
import type { Numbers } from '../backups/numbers.ts';
import type { Entry } from '../../adapters/tar-file.ts';
import { findChain, findExpired, parseCopies, planNext, toCopyName } from './copies.ts';
import { COPY_FORMAT, listPictures } from './fetch-copy.ts';
import { readNumbers, writeNumbers } from './stored-numbers.ts';
import {
  KEY,
  openVault,
  readKey,
  withScratch,
  writeKey,
  type Vault,
  type VaultAddress,
  type VaultKey,
} from './vault.ts';

export interface CopyJob {
  address: VaultAddress;
  shop: string;
  /** Undefined on PostgreSQL. */
  sqliteFile: string | undefined;
  pictures: PicturePlace;
  /** Holds the hashes of the pages that were last sent. */
  folder: string;
  numbers: Numbers;
  now: number;
}

/** What one round found in the store, which spares the next the asking. */
export interface Learned {
  key: VaultKey;
  pictures: Set<string>;
}

const HASH_BYTES = 16;
const FULL_COPY_MARK = 'full-copy-due';
/** So that a first round with thousands of pictures does not hold back the orders. */
const MAX_PICTURE_TIME_MS = MINUTE;

const sha256 = (bytes: Buffer): Buffer => createHash('sha256').update(bytes).digest();

/** By a mark in the folder, which a copy of changes that is already on its way leaves alone. */
export const askForFullCopy = (folder: string): Promise<void> =>
  writeFile(join(folder, FULL_COPY_MARK), '');

async function learn({ address, shop, folder }: CopyJob, earlier?: VaultKey): Promise<Learned> {
  const found = await readKey(address);
  if (!found && !earlier) await askForFullCopy(folder);
  const key = found ?? (await writeKey(address, shop, earlier));
  if (key.shop !== shop)
    throw new Error(
      'BACKUP_URL holds another shop’s copy. Restore that with asswad restore, or choose another prefix.',
    );
  const vault = await openVault(address, key, folder);
  // What a lost key has locked is sent again.
  if (!found && !earlier)
    for (const name of await vault.list('pictures/')) await vault.remove(`pictures/${name}`);
  return { key, pictures: new Set(await listPictures(vault)) };
}

/** The pages that differ from `before`, in runs, and then a hash of the whole. `hashes` gets every page's. */
async function* changedPages(
  file: string,
  before: Buffer,
  hashes: Buffer[],
): AsyncGenerator<Entry> {
  const whole = createHash('sha256');
  let bytes = 0;
  for await (const piece of readPages(file)) {
    const [first, count] = [bytes / PAGE_BYTES, Math.ceil(piece.length / PAGE_BYTES)];
    const own = Buffer.alloc(count * HASH_BYTES);
    let start: number | undefined;
    for (let page = 0; page <= count; page += 1) {
      const hash = sha256(piece.subarray(page * PAGE_BYTES, (page + 1) * PAGE_BYTES)).subarray(
        0,
        HASH_BYTES,
      );
      const at = (first + page) * HASH_BYTES;
      hash.copy(own, page * HASH_BYTES);
      if (page < count && !hash.equals(before.subarray(at, at + HASH_BYTES))) start ??= page;
      else if (start !== undefined) {
        yield {
          path: `bytes/${bytes + start * PAGE_BYTES}`,
          bytes: piece.subarray(start * PAGE_BYTES, page * PAGE_BYTES),
        };
        start = undefined;
      }
    }
    hashes.push(own);
    whole.update(piece);
    bytes += piece.length;
  }
  yield {
    path: 'copy.json',
    bytes: Buffer.from(JSON.stringify({ format: COPY_FORMAT, bytes, sha256: whole.digest('hex') })),
  };
}

async function sendDatabase(vault: Vault, file: string, { folder, now }: CopyJob): Promise<void> {
  const copies = parseCopies(await vault.list('database/'));
  const names = await readdir(folder);
  const known = names.flatMap((name) => (name.endsWith('.hashes') ? parseInt(name) : []));
  const isFullDue = names.includes(FULL_COPY_MARK);
  const toFile = (at: number): string => join(folder, `${at}.hashes`);
  const copy = planNext(copies, isFullDue ? [] : known, now);
  const hashes: Buffer[] = [];
  const before = copy.parent ? await readFile(toFile(copy.parent)) : Buffer.alloc(0);
  await vault.write(`database/${toCopyName(copy)}`, changedPages(file, before, hashes));
  await writeFile(toFile(copy.at), Buffer.concat(hashes));
  if (isFullDue) await rm(join(folder, FULL_COPY_MARK), { force: true });
  const daily = findChain([...copies, copy], copy).findLast(({ kind }) => kind !== 'recent');
  for (const at of known)
    if (at !== daily?.at && at !== copy.at) await rm(toFile(at), { force: true });
  for (const old of findExpired([...copies, copy], now).slice(0, 100))
    await vault.remove(`database/${toCopyName(old)}`);
}

/** Gives how many are still to be sent. */
async function sendPictures(vault: Vault, place: PicturePlace, sent: Set<string>): Promise<number> {
  const [files, until] = [openPictureFiles(place), Date.now() + MAX_PICTURE_TIME_MS];
  const due = (await files.list()).filter((name) => !sent.has(name));
  for (const [at, picture] of due.entries()) {
    if (Date.now() > until) return due.length - at;
    const sizes = await Promise.all(
      listSizes(picture).map(async (path) => ({ path, bytes: await files.read(picture, path) })),
    );
    // Otherwise it is just being stored or deleted, and no row names it.
    if (!sizes.every((size): size is Entry & typeof size => size.bytes !== undefined)) continue;
    await vault.write(`pictures/${picture}.age`, sizes);
    sent.add(picture);
  }
  return 0;
}

export function sendCopy(
  job: CopyJob,
  earlier?: Learned,
): Promise<{ learned: Learned; picturesLeft: number }> {
  return withScratch(job.folder, async (scratch) => {
    // A store that was emptied has lost the key too.
    const learned =
      earlier && (await openBucket(job.address).get(KEY))
        ? earlier
        : await learn(job, earlier?.key);
    const vault = await openVault(job.address, learned.key, scratch);
    const stored = await readNumbers(vault);
    if (stored && stored.given.orders > job.numbers.orders)
      throw new Error(
        'The store has later orders than this shop, which may run on an old disk. Stop it and run asswad restore --overwrite, or choose another prefix.',
      );
    await writeNumbers(vault, {
      given: job.numbers,
      reserved: stored?.reserved,
      engine: job.sqliteFile ? 'sqlite' : 'postgres',
    });
    if (job.sqliteFile) await sendDatabase(vault, job.sqliteFile, job);
    return { learned, picturesLeft: await sendPictures(vault, job.pictures, learned.pictures) };
  });
}
