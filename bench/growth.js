// Whether the ledger, the outbox and the reports slow down as the shop grows tenfold.
import { daysAgo, medianTime } from './back-office.js';
import { ENGINES, TENFOLD, USUAL, withLargeShop } from './large-shop.js';

/** @type {(n: number, days: number) => string} */
const span = (n, days) => `from=${daysAgo(n * 30 + days + 10)}&to=${daysAgo(n * 30 + 11)}`;

/**
 * A report is asked for as many `days` as hold the same number of orders.
 * @type {Record<string, (n: number, days: number) => string>}
 */
const WORK = {
  "a product's movements": (n) => `/inventory/movements/?filter={"product":${n + 1}}&range=[0,24]`,
  "an order's movements": (n) => `/inventory/movements/?filter={"order":${n + 1}}&range=[0,24]`,
  'the feed of events': (n) => `/events/?after=${n * 100}`,
  'who did what': (n) => `/reports/audit/?range=[${n * 50},${n * 50 + 49}]`,
  'who owes': () => '/reports/owing/',
  'sales and tax': (n, days) => `/reports/sales/?${span(n, days)}`,
  margins: (n, days) => `/reports/margins/?${span(n, days)}`,
  'the journal': (n, days) => `/reports/journal/?${span(n, days)}`,
};

/** @type {(engine: import('./large-shop.js').Engine, size: typeof USUAL) => Promise<number[]>} */
const measureAt = (engine, size) =>
  withLargeShop(engine, size, async (shop) => {
    const days = (30 * USUAL.orders) / size.orders;
    const times = [];
    for (const pathOf of Object.values(WORK))
      times.push(await medianTime(shop, (n) => pathOf(n, days)));
    return times;
  });

/** @returns {Promise<import('./figures.js').Figure[]>} */
export async function measureGrowth() {
  const figures = [];
  for (const engine of ENGINES) {
    const [usual, tenfold] = [await measureAt(engine, USUAL), await measureAt(engine, TENFOLD)];
    for (const [at, name] of Object.keys(WORK).entries()) {
      const [before = NaN, after = NaN] = [usual[at], tenfold[at]];
      figures.push({
        name: `${engine}: ${name} (${Math.round(after)} ms), at tenfold size`,
        value: after / before,
        unit: '×',
        most: 2,
      });
    }
  }
  return figures;
}
