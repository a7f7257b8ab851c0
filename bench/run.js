// Measures the built product with the sample shop, and fails where a figure misses its target.
import { cpus } from 'node:os';
import { ensureBuilt } from '../scripts/lib/builds.js';
import { withShop } from '../scripts/lib/product.js';
import { measureStart } from './start.js';

ensureBuilt();
// Loaded only now, since it needs the packages.
const { measureStorefront } = await import('./storefront.js');

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, Node ${process.version}\n`,
);
/** @type {import('./figures.js').Figure[]} */
const figures = [];
await withShop(async (shop) => {
  figures.push(...(await measureStart(shop)), ...(await measureStorefront(shop.url)));
});

for (const { name, value, unit, most = Infinity, least = -Infinity } of figures) {
  const target = most === Infinity ? `at least ${least}` : `at most ${most}`;
  const isMet = value >= least && value <= most;
  if (!isMet) process.exitCode = 1;
  const shown = `${Number(value.toPrecision(4))} ${unit}`;
  console.log(`${name.padEnd(36)}${shown.padEnd(12)}${target.padEnd(14)}${isMet ? '' : 'MISSED'}`);
}
