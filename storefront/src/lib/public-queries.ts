// What the shop shows to anyone. It is read without a token, so staff see here what shoppers see.
import {
  pageRange,
  unwrap,
  unwrapPage,
  type Category,
  type operations,
  type Page,
  type Product,
} from '@asswad/sdk';
import { shop } from './api.ts';
import type { ShopFilter } from './listing-address.ts';
import type { Query } from './use-query.ts';

export const PAGE_SIZE = 8;
const RELATED_PRODUCTS = 4;
const FEATURED = { perCategory: 8, inAll: 96 };

const askedEarly = new Map<string, Promise<unknown>>();

/** The early answers that have come. Given to the cache, they spare the page a render as skeletons. */
export const earlyAnswers: [key: unknown[], data: unknown][] = [];

function query<Data>(key: unknown[], ask: () => Promise<Data>): Query<Data> {
  function request(): Promise<Data> {
    const early = askedEarly.get(JSON.stringify(key)) as Promise<Data> | undefined;
    askedEarly.delete(JSON.stringify(key));
    return early ?? ask();
  }
  return { key, request };
}

/** Sends a query's request before React has loaded. Its first use takes that answer, or its failure. */
export function headStart<Data>(
  { key, request }: Query<Data>,
  onAnswer?: (data: Data) => void,
): void {
  const answer = request();
  askedEarly.set(JSON.stringify(key), answer);
  answer.then(
    (data) => {
      earlyAnswers.push([key, data]);
      onAnswer?.(data);
    },
    () => undefined,
  );
}

function productList(
  parameters: operations['listProducts']['parameters']['query'],
): Query<Page<Product>> {
  return query(['products', parameters], () =>
    unwrapPage(shop().guest.GET('/product/products/', { params: { query: parameters } })),
  );
}

export const productsQuery = (page: number, filter: ShopFilter): Query<Page<Product>> =>
  productList({ range: pageRange(page, PAGE_SIZE), filter });

export const relatedQuery = (related_to: number): Query<Page<Product>> =>
  productList({ range: pageRange(1, RELATED_PRODUCTS), filter: { related_to } });

/** Those of the products that are still sold. */
export async function fetchProducts(ids: number[]): Promise<Product[]> {
  return (await productList({ range: pageRange(1, ids.length), filter: { id: ids } }).request())
    .rows;
}

export const featuredQuery = productList({
  range: pageRange(1, FEATURED.inAll),
  per_category: FEATURED.perCategory,
  sort: ['category', 'ASC'],
  filter: { is_featured: true },
});

export const productQuery = (id: number): Query<Product> =>
  query(['product', id], () =>
    unwrap(shop().guest.GET('/product/products/{id}/', { params: { path: { id } } })),
  );

export const categoryQuery = (id: number): Query<Category> =>
  query(['category', id], () =>
    unwrap(shop().guest.GET('/product/categories/{id}/', { params: { path: { id } } })),
  );

export const categoriesQuery = query(['categories'], () =>
  unwrap(shop().guest.GET('/product/categories/', { params: { query: { range: [0, 999] } } })),
);

export const settingsQuery = query(['settings'], () => unwrap(shop().guest.GET('/api/settings/')));

export const nextDeliveryQuery = query(['next-delivery'], () =>
  unwrap(shop().guest.GET('/delivery/next/')),
);
