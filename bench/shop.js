import { rmSync } from 'node:fs';
import { newSettings, npmRun } from '../scripts/lib/product.js';
import { median, RUNS } from './figures.js';

/** @typedef {{ url: string, restart: () => Promise<number> }} Shop `restart` gives the seconds that the start took. */

/**
 * Runs `npm start` on new data for as long as `use` takes.
 * @template Result
 * @param {(shop: Shop) => Promise<Result>} use
 * @returns {Promise<Result>}
 */
export async function withShop(use) {
  const settings = await newSettings({ LOG_LEVEL: 'warn' });
  let command = npmRun('start', settings);
  try {
    await command.ready();
    return await use({
      url: command.shopUrl,
      async restart() {
        await command.stop();
        const before = performance.now();
        command = npmRun('start', settings);
        await command.ready();
        return (performance.now() - before) / 1000;
      },
    });
  } finally {
    await command.stop();
    rmSync(settings.DATA_DIR, { recursive: true });
  }
}

/**
 * @param {Shop} shop
 * @returns {Promise<import('./figures.js').Figure[]>}
 */
export async function measureStart(shop) {
  const seconds = [];
  while (seconds.length < RUNS) seconds.push(await shop.restart());
  return [{ name: 'npm start, nothing changed', value: median(seconds), unit: 's', most: 3 }];
}
