import { median, RUNS } from './figures.js';

/**
 * @param {import('../scripts/lib/product.js').Shop} shop
 * @returns {Promise<import('./figures.js').Figure[]>}
 */
export async function measureStart(shop) {
  const seconds = [];
  while (seconds.length < RUNS) seconds.push(await shop.restart());
  return [{ name: 'npm start, nothing changed', value: median(seconds), unit: 's', most: 3 }];
}
