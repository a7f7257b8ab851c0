// Remembers what each build was made from, so that only what changed is made again.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fromRoot } from './project.js';

const NOT_BUILT_FROM = /^(node_modules|dist|test)$|\.(test|stories)\.tsx?$|\.md$/;

/**
 * @param {string} path a file or folder, from the project's root
 * @returns {string[]}
 */
function filesUnder(path) {
  if (!statSync(fromRoot(path)).isDirectory()) return [path];
  return readdirSync(fromRoot(path))
    .filter((name) => !NOT_BUILT_FROM.test(name))
    .sort()
    .flatMap((name) => filesUnder(join(path, name)));
}

/**
 * Hashes contents, not times: a checkout or a copy changes times and nothing else.
 * @param {string[]} inputs
 * @param {string} [extra]
 * @returns {string}
 */
export function fingerprint(inputs, extra = '') {
  const hash = createHash('sha256').update(extra);
  for (const file of inputs.flatMap(filesUnder)) {
    hash.update(`\0${file}\0`).update(readFileSync(fromRoot(file)));
  }
  return hash.digest('hex');
}

/**
 * Runs `make` unless `folder` was last made from the same inputs. The record lies in the
 * folder itself, so deleting the folder is enough to have it made again.
 * @param {string} folder
 * @param {string} inputsFingerprint
 * @param {() => void} make
 * @returns {void}
 */
export function keepFresh(folder, inputsFingerprint, make) {
  const record = fromRoot(folder, '.made-from');
  if (existsSync(record) && readFileSync(record, 'utf8') === inputsFingerprint) return;
  // Without the record, a build that breaks off halfway is never taken for a whole one.
  rmSync(record, { force: true });
  make();
  writeFileSync(record, inputsFingerprint);
}
