// What shoppers ask for, spread over the whole catalogue, and the load that asks it.
import { randomUUID } from 'node:crypto';
import autocannon from 'autocannon';
import { median } from './figures.js';

/**
 * @typedef {import('@asswad/sdk').Product} Product
 * @typedef {{ path: string, method?: 'POST', headers?: Record<string, string>, body?: string }} Call
 * @typedef {Record<'page' | 'product' | 'search' | 'checkout', () => Call>} Work
 */

/** A prime that divides no size in use, so that its steps visit everything before they repeat. */
const STRIDE = 7919;

/**
 * @template Item
 * @param {Item[]} items
 * @returns {() => Item}
 */
function walk(items) {
  let at = 0;
  return () => /** @type {Item} */ (items[(at = (at + STRIDE) % items.length)]);
}

/** @type {(query: Record<string, unknown>) => Call} */
const list = (query) => ({
  path: `/product/products/?${Object.entries(query)
    .map(([name, value]) => `${name}=${encodeURIComponent(JSON.stringify(value))}`)
    .join('&')}`,
});

/**
 * From each name: its words in both orders, cut short as if still being typed, and with a letter missing.
 * @param {Product} product
 * @returns {string[]}
 */
function queriesFor({ name }) {
  const [kind = '', good = '', number = ''] = name.toLowerCase().split(' ');
  const starts = [3, 4, 5].map((length) => good.slice(0, length));
  const slipped = kind.slice(0, 2) + kind.slice(3);
  return [
    ...[good, `${kind} ${good}`, `${good} ${kind}`, `${slipped} ${good}`].map(
      (q) => `${q} ${number}`,
    ),
    ...starts.flatMap((start) => [`${number} ${start}`, `${number} ${kind} ${start}`]),
    ...[1, 2].map((length) => `${good} ${number.slice(0, length)}`),
  ];
}

/**
 * Reads the whole catalogue once, as a guest, and has it indexed.
 * @param {string} apiUrl
 * @returns {Promise<{ work: Work, products: Product[], firstPage: Product[] }>}
 */
export async function createShoppers(apiUrl) {
  /** @type {unknown} */
  const answer = await (await fetch(`${apiUrl}/product/products/`)).json();
  const products = /** @type {Product[]} */ (answer);
  const pages = Array.from({ length: Math.floor(products.length / 8) }, (_, page) =>
    list({ range: [page * 8, page * 8 + 7], sort: ['name', 'ASC'] }),
  );
  const queries = [...new Set(products.flatMap(queriesFor))];
  const nextInStock = walk(
    products.flatMap(({ attributes }) => attributes.filter(({ stock }) => Number(stock) > 1000)),
  );
  /** @returns {Call} */
  function checkout() {
    const order_items = Array.from({ length: 5 }, nextInStock).map(({ id, product }) => ({
      product,
      attribute: id,
      quantity: 1,
    }));
    const key = randomUUID();
    return {
      path: '/place_order/',
      method: 'POST',
      headers: { 'content-type': 'application/json', 'idempotency-key': key },
      body: JSON.stringify({
        name: 'Sample Shopper',
        email: `${key.slice(0, 8)}@example.com`,
        contact_number: '416-555-0142',
        shipping_address: '1 Sample Street, Toronto',
        order_items,
      }),
    };
  }
  const work = {
    page: walk(pages),
    product: walk(products.map(({ id }) => ({ path: `/product/products/${id}/` }))),
    search: walk(queries.map((q) => list({ filter: { q }, range: [0, 7] }))),
    checkout,
  };
  await (await fetch(apiUrl + work.search().path)).arrayBuffer();
  return { work, products, firstPage: products.slice(0, 8) };
}

/**
 * Keeps 10 connections busy. Any answer but a success is an error.
 * @param {string} url
 * @param {number} seconds
 * @param {() => Call} next
 * @returns {Promise<{ rate: number, median: number, errors: number }>} a second, and in milliseconds
 */
export function load(url, seconds, next) {
  /** @type {number[]} */
  const times = [];
  return new Promise((resolve, reject) => {
    /** @type {autocannon.Request[]} */
    const requests = [{ setupRequest: (request) => ({ ...request, ...next() }) }];
    autocannon({ url, connections: 10, duration: seconds, requests }, (error, result) => {
      if (error instanceof Error) reject(error);
      else {
        const rate = result['2xx'] / result.duration;
        resolve({ rate, median: median(times), errors: result.errors + result.non2xx });
      }
    }).on('response', (_client, _status, _bytes, time) => times.push(time));
  });
}
