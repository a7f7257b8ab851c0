// To install from a git URL, npm clones it and runs `npm install` in the clone. Under `-g` that
// inner install is global too: it puts a link to the clone, which is about to be deleted, where
// the package belongs. `bundleDependencies` in package.json is the other half of the remedy: npm
// unpacks a package that has any before its dependencies, which the link would otherwise displace.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project.js';

/** @returns {void} */
export function removeLinkToClone() {
  const {
    _PACOTE_NO_PREPARE_: cloneOf,
    npm_config_global_prefix: prefix,
    npm_package_name: name,
  } = process.env;
  if (!cloneOf || !prefix || !name) return;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(ROOT)) return;
  unlinkSync(place);
  mkdirSync(place);
}
