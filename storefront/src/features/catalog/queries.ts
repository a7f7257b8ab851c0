// The catalogue is read without a token, so that staff see here what shoppers see.
import { pageRange, unwrap, unwrapPage, type Category, type Page, type Product } from '@asswad/sdk';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { shop } from '../../lib/api.ts';

export const PAGE_SIZE = 8;

export function useCategories(): UseQueryResult<Category[]> {
  return useQuery({
    queryKey: ['categories'],
    queryFn: () =>
      unwrap(shop().guest.GET('/product/categories/', { params: { query: { range: [0, 999] } } })),
    select: (categories) => categories.filter((category) => category.product_count > 0),
  });
}

export function useProducts(
  page: number,
  filter: { q?: string; category?: number },
): UseQueryResult<Page<Product>> {
  return useQuery({
    queryKey: ['products', page, filter],
    queryFn: () =>
      unwrapPage(
        shop().guest.GET('/product/products/', {
          params: { query: { range: pageRange(page, PAGE_SIZE), filter } },
        }),
      ),
    placeholderData: keepPreviousData,
  });
}

export function useProduct(id: number): UseQueryResult<Product> {
  return useQuery({
    queryKey: ['product', id],
    queryFn: () =>
      unwrap(shop().guest.GET('/product/products/{id}/', { params: { path: { id } } })),
  });
}
