// What the back-office's screens ask for, in a large shop, one request at a time.
import { median } from './figures.js';
import { ENGINES, TENFOLD, withLargeShop } from './large-shop.js';

const REQUESTS = 21;
const SPAN_IN_DAYS = 700;

/** @type {(days: number) => string} */
export const daysAgo = (days) =>
  new Date(Date.now() - days * 86_400_000).toISOString().slice(0, 10);

/** @type {(path: string, size: number, sort: string) => (filter: object, page?: number, order?: string) => string} */
const list =
  (path, size, sort) =>
  (filter, page = 0, order = sort) => {
    const query = { filter, range: [page * size, page * size + size - 1], sort: order.split(' ') };
    return `${path}?${new URLSearchParams(Object.entries(query).map(([name, value]) => [name, JSON.stringify(value)])).toString()}`;
  };
const products = list('/product/products/', 8, 'name ASC');
/** @type {(q: string, page: number) => string} */
const search = (q, page) => products({ q }, page, 'relevance ASC');
const orders = list('/orders/', 25, 'id DESC');
const customers = list('/api/users/', 8, 'id DESC');
const mail = list('/mail/', 20, 'id DESC');

/**
 * Each request of a kind differs from the last, by `n`.
 * @type {Record<string, (n: number) => string>}
 */
const WORK = {
  'dashboard, 30 days': () => '/reports/dashboard/?days=30',
  'dashboard, 90 days': () => '/reports/dashboard/?days=90',
  'what needs doing': () => '/reports/attention/',
  'set-up list': () => '/api/setup/',
  'products, any page': (n) => products({}, n * 110),
  'products of a category': (n) => products({ category: n + 1 }),
  'products low on stock': (n) => products({ is_low_on_stock: true }, n),
  'product search': (n) => products({ q: `rice ${n + 1}` }),
  'shop search, one letter': (n) => search('rdlcotf'.charAt(n % 7), n),
  'shop search, two words': (n) => search('organic lentil', n),
  'shop search, misspelt': (n) => search(`chiken spicd ${n + 1}`, 0),
  categories: () => list('/product/categories/', 25, 'name ASC')({}),
  'orders, any page': (n) => orders({}, n * 180),
  'orders by status': (n) => orders({ status: 'completed' }, n),
  'orders of a month': (n) =>
    orders({
      placed_from: daysAgo(SPAN_IN_DAYS - n * 30),
      placed_to: daysAgo(SPAN_IN_DAYS - 30 - n * 30),
    }),
  'order search, number': (n) => orders({ q: String(40_000 + n) }),
  'order search, name': (n) => orders({ q: `sample shopper${100 + n}` }),
  'order search, phone': (n) => orders({ q: `(${220 + n}) 555-0142` }),
  'order search, in all': (n) => orders({ q: 'example.com' }, n),
  'orders of a day': (n) => orders({ delivery_date: daysAgo(n + 1) }),
  'delivery schedule': () => '/delivery/schedule/',
  'pick list': (n) => `/reports/pick-list/?date=${daysAgo(n % 2)}`,
  'cash-up': (n) => `/reports/cash-up/?date=${daysAgo(n + 1)}`,
  'sales and tax of a month': (n) =>
    `/reports/sales/?from=${daysAgo(n * 30 + 30)}&to=${daysAgo(n * 30)}`,
  'customers, any page': (n) => customers({}, n * 110, 'first_name ASC'),
  'customer search': (n) => customers({ q: `shopper${10 + n}` }),
  "a customer's orders": (n) => orders({ user: n + 1 }),
  "a customer's spending": (n) => `/api/users/${n + 1}/spending/`,
  messages: (n) => list('/contact/', 25, 'id DESC')({}, n),
  'mail, any page': (n) => mail({}, n * 20),
  'mail by status': (n) => mail({ status: 'sent' }, n),
};

/**
 * @param {import('./large-shop.js').LargeShop} shop
 * @param {(n: number) => string} pathOf
 * @returns {Promise<number>}
 */
export async function medianTime({ apiUrl, asOwner }, pathOf) {
  const times = [];
  for (let n = 0; n < REQUESTS; n += 1) {
    const before = performance.now();
    const response = await fetch(apiUrl + pathOf(n), { headers: asOwner });
    const body = await response.text();
    times.push(performance.now() - before);
    if (!response.ok || body === '[]')
      throw new Error(`${pathOf(n)} answered ${response.status}: ${body}`);
  }
  return median(times);
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export async function measureBackOffice() {
  /** @type {import('./figures.js').Figure[]} */
  const figures = [];
  for (const engine of ENGINES) {
    await withLargeShop(engine, TENFOLD, async (shop) => {
      for (const [name, pathOf] of Object.entries(WORK)) {
        const [value, most] = [
          await medianTime(shop, pathOf),
          name.startsWith('shop search') ? 10 : 100,
        ];
        figures.push({ name: `${engine}: ${name}`, value, unit: 'ms', most });
      }
    });
  }
  return figures;
}
