// What the shop shows to anyone. It is read without a token, so staff see here what shoppers see.
import {
  pageRange,
  unwrap,
  unwrapPage,
  type Category,
  type operations,
  type Page,
  type Product,
  type Schemas,
  type ShopClient,
} from '@asswad/sdk';
import { shop } from './api.ts';
import { SORTS, type ShopFilter } from './listing-address.ts';
import type { Query } from './use-query.ts';

export const PAGE_SIZE = 8;
export const LIST_PART_SIZE = 24;
const SHELF_SIZE = 4;
const FEATURED = { perCategory: 8, inAll: 96 };

/** The server draws a first page with a client of its own, and so calls `ask`. */
export interface PublicQuery<Data> extends Query<Data> {
  ask: (guest: ShopClient['guest']) => Promise<Data>;
}

const askedEarly = new Map<string, Promise<unknown>>();

/** The early answers that have come. Given to the cache, they spare the page a render as skeletons. */
export const earlyAnswers: [key: unknown[], data: unknown][] = [];

function query<Data>(key: unknown[], ask: PublicQuery<Data>['ask']): PublicQuery<Data> {
  function request(): Promise<Data> {
    const early = askedEarly.get(JSON.stringify(key)) as Promise<Data> | undefined;
    askedEarly.delete(JSON.stringify(key));
    return early ?? ask(shop().guest);
  }
  return { key, request, ask };
}

/** Sends a query's request before React has loaded. Its first use takes that answer, or its failure. */
export async function headStart<Data>({ key, request }: Query<Data>): Promise<Data> {
  const answer = request();
  askedEarly.set(JSON.stringify(key), answer);
  earlyAnswers.push([key, await answer]);
  return answer;
}

type Products = PublicQuery<Page<Product>>;

function productList(parameters: operations['listProducts']['parameters']['query']): Products {
  return query(['products', parameters], (guest) =>
    unwrapPage(guest.GET('/product/products/', { params: { query: parameters } })),
  );
}

export const productsQuery = (
  page: number,
  { sort, stunned, ...filter }: ShopFilter,
  size = PAGE_SIZE,
): Products =>
  productList({
    range: pageRange(page, size),
    filter: {
      ...(filter as Schemas['ProductFilter']),
      ...(stunned && { stunned: stunned === 'yes' }),
    },
    ...(sort && { sort: [...SORTS[sort]] }),
  });

/** A part of the compact list, which starts with what sells unless it is searched. */
export const listPartQuery = (part: number, filter: ShopFilter): Products =>
  productsQuery(part, { ...(!filter.q && { sort: 'popular' }), ...filter }, LIST_PART_SIZE);

/** A few things that can be had, for the home page. */
export const shelfQuery = (
  sort: keyof typeof SORTS,
  filter: { category?: number; has_sold?: true },
): Products => productsQuery(1, { ...filter, sort, in_stock: true }, SHELF_SIZE);

export const relatedQuery = (related_to: number): Products =>
  productList({ range: pageRange(1, SHELF_SIZE), filter: { related_to } });

/** Those of the products that are still sold. */
export async function fetchProducts(ids: number[]): Promise<Product[]> {
  if (ids.length === 0) return [];
  return (await productList({ range: pageRange(1, ids.length), filter: { id: ids } }).request())
    .rows;
}

export const featuredQuery = productList({
  range: pageRange(1, FEATURED.inAll),
  per_category: FEATURED.perCategory,
  sort: ['category', 'ASC'],
  filter: { is_featured: true },
});

export const productQuery = (id: number): PublicQuery<Product> =>
  query(['product', id], (guest) =>
    unwrap(guest.GET('/product/products/{id}/', { params: { path: { id } } })),
  );

export const categoryQuery = (id: number): PublicQuery<Category> =>
  query(['category', id], (guest) =>
    unwrap(guest.GET('/product/categories/{id}/', { params: { path: { id } } })),
  );

export const categoriesQuery = query(['categories'], (guest) =>
  unwrap(guest.GET('/product/categories/', { params: { query: { range: [0, 999] } } })),
);

export const settingsQuery = query(['settings'], (guest) => unwrap(guest.GET('/api/settings/')));

export const nextDeliveryQuery = query(['next-delivery'], (guest) =>
  unwrap(guest.GET('/delivery/next/')),
);

export const chosenProductsQuery = (ids: number[]): Query<Product[]> => ({
  key: ['chosen', ids],
  request: () => fetchProducts(ids),
});
