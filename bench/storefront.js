// Lighthouse's default profile: a mid-range phone on slow 4G, simulated, with an empty cache.
import { statSync } from 'node:fs';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { freePort } from '../scripts/lib/ports.js';
import { CHROMIUM_FLAGS, findChromium } from '../scripts/lib/programs.js';
import { fromRoot } from '../scripts/lib/project.js';
import { median, RUNS } from './figures.js';

/** @typedef {import('lighthouse').Result} Report */

const PAGES = { Home: '/', Shop: '/shop', Product: '/productpage/1' };

/**
 * @param {string} url
 * @param {number} [triesLeft] now and then Lighthouse fails to record a trace, and measures nothing
 * @returns {Promise<Report>}
 */
async function audit(url, triesLeft = 2) {
  const port = await freePort();
  const args = [...CHROMIUM_FLAGS, `--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ executablePath: findChromium(), args });
  const result = await lighthouse(url, { port, logLevel: 'silent' }).finally(() => browser.close());
  if (result && !result.lhr.runtimeError) return result.lhr;
  if (triesLeft > 0) return audit(url, triesLeft - 1);
  throw new Error(`Lighthouse failed: ${result?.lhr.runtimeError?.message ?? url}`);
}

/**
 * The gzipped size of every script that the page asked for, though Chromium was sent Brotli.
 * @param {Report} report
 * @returns {number}
 */
function scriptKilobytes(report) {
  const requests = report.audits['network-requests']?.details ?? {};
  const { items } = /** @type {{ items: { url: string }[] }} */ (/** @type {unknown} */ (requests));
  const scripts = new Set(
    items.map(({ url }) => new URL(url).pathname).filter((path) => path.endsWith('.js')),
  );
  return (
    [...scripts].reduce(
      (sum, path) => sum + statSync(fromRoot('storefront/dist', `${path}.gz`)).size,
      0,
    ) / 1000
  );
}

/** @type {(id: string) => (report: Report) => number} */
const score = (id) => (report) => Math.round((report.categories[id]?.score ?? NaN) * 100);

/** @type {(id: string, divisor: number) => (report: Report) => number} */
const metric = (id, divisor) => (report) => (report.audits[id]?.numericValue ?? NaN) / divisor;

const MEASURES = [
  { name: 'JavaScript, gzipped', read: scriptKilobytes, unit: 'kB', most: 115 },
  { name: 'performance', read: score('performance'), unit: '', least: 95 },
  { name: 'LCP', read: metric('largest-contentful-paint', 1000), unit: 's', most: 2 },
  { name: 'CLS', read: metric('cumulative-layout-shift', 1), unit: '', most: 0.02 },
  { name: 'accessibility', read: score('accessibility'), unit: '', least: 100 },
  { name: 'best practices', read: score('best-practices'), unit: '', least: 100 },
  { name: 'SEO', read: score('seo'), unit: '', least: 100 },
];

/**
 * @param {string} shopUrl
 * @returns {Promise<import('./figures.js').Figure[]>}
 */
export async function measureStorefront(shopUrl) {
  const figures = [];
  for (const [page, path] of Object.entries(PAGES)) {
    /** @type {Report[]} */
    const reports = [];
    while (reports.length < RUNS) reports.push(await audit(shopUrl + path));
    for (const { name, read, ...target } of MEASURES) {
      figures.push({ name: `${page}: ${name}`, value: median(reports.map(read)), ...target });
    }
  }
  return figures;
}
