// Measures the built product, and fails where a figure misses its target. Name parts to run only those.
import { cpus } from 'node:os';
import { ensureBuilt } from '../scripts/lib/builds.js';
import { withShop } from '../scripts/lib/product.js';
import { stop } from '../scripts/lib/project.js';
import { measureBackOffice } from './back-office.js';
import { measureHardship } from './hardship.js';
import { measureLevels } from './levels.js';
import { measureImport } from './import.js';
import { measureStart } from './start.js';

ensureBuilt();
// Loaded only now, since they need the packages.
const { measureEndurance } = await import('./endurance.js');
const { measureGrowth } = await import('./growth.js');
const { measureHeavy } = await import('./heavy.js');
const { measureThroughput } = await import('./throughput.js');
const { measureStorefront } = await import('./storefront.js');

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'unknown processor'}, Node ${process.version}\n`,
);

/** @param {import('./figures.js').Figure[]} figures */
function report(figures) {
  for (const { name, value, unit, most = Infinity, least = -Infinity } of figures) {
    const target =
      most < Infinity ? `at most ${most}` : least > -Infinity ? `at least ${least}` : '';
    const isMet = value >= least && value <= most;
    if (!isMet) process.exitCode = 1;
    const shown = `${Number(value.toPrecision(4))} ${unit}`;
    console.log(
      `${name.padEnd(64)}${shown.padEnd(12)}${target.padEnd(14)}${isMet ? '' : 'MISSED'}`,
    );
  }
}

const PARTS = {
  start: () => withShop(async (shop) => report(await measureStart(shop))),
  storefront: async () => report(await measureStorefront()),
  'back-office': async () => report(await measureBackOffice()),
  import: async () => report(await measureImport()),
  levels: async () => report(await measureLevels()),
  heavy: async () => report(await measureHeavy()),
  hardship: async () => report(await measureHardship()),
  throughput: async () => report(await measureThroughput()),
  growth: async () => report(await measureGrowth()),
  endurance: async () => report(await measureEndurance()),
};
const wanted = process.argv.slice(2);
if (!wanted.every((name) => name in PARTS)) stop(`The parts are ${Object.keys(PARTS).join(', ')}.`);
for (const [name, measure] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await measure();
}
