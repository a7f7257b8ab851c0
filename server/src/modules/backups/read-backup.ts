import { isDeepStrictEqual } from 'node:util';
import { BadArchive, readTar, type Entry } from '../../adapters/tar-file.ts';
import { SCHEMA_VERSION } from '../../db/migrate.ts';
import { APPLICATION, FORMAT, MANIFEST, newTally, type Manifest } from './format.ts';

const leadsOutside = (path: string): boolean => /^[/\\]|(^|[/\\])\.\.([/\\]|$)/.test(path);
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && Number(value) >= 0;

function parsed(bytes: Buffer | undefined): Partial<Manifest> {
  try {
    return { ...(JSON.parse(String(bytes)) as object) };
  } catch {
    return {};
  }
}

function checkedManifest(bytes: Buffer | undefined, found: Manifest['contents']): Manifest {
  const manifest = parsed(bytes);
  const { application, format, schema, last_ids, contents } = manifest;
  if (application !== APPLICATION) throw new BadArchive('is not a backup of this shop');
  if (Number(format) > FORMAT || Number(schema) > SCHEMA_VERSION)
    throw new BadArchive('was written by a newer version of the shop; upgrade first');
  const hasIds = last_ids && Object.values(last_ids).every(isCount);
  if (format !== FORMAT || schema !== found['tables/migrations']?.count || !hasIds || !contents)
    throw new BadArchive('has been altered: its manifest is not valid');
  for (const group of Object.keys({ ...contents, ...found })) {
    if (!isDeepStrictEqual(contents[group], found[group]))
      throw new BadArchive(
        `has been altered: ${JSON.stringify(group)} does not match the manifest`,
      );
  }
  return manifest as Manifest;
}

/** Reads to the end, and throws `BadArchive` unless all of it is sound. Until then, what `use` is given is unproven. */
export async function readBackup(
  file: string,
  use?: (entry: Entry) => Promise<void>,
): Promise<Manifest> {
  const tally = newTally();
  let manifest: Buffer | undefined;
  for await (const entry of readTar(file)) {
    if (leadsOutside(entry.path))
      throw new BadArchive(`holds a path that leads outside it, ${JSON.stringify(entry.path)}`);
    if (entry.path === MANIFEST) manifest = entry.bytes;
    else {
      tally.add(entry);
      await use?.(entry);
    }
  }
  return checkedManifest(manifest, tally.contents());
}
