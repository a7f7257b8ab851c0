import { pageRange, type Page, type Product } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { guest } from '../../providers/api.ts';

const MAX_SHOWN = 8;

/** Asked without a token, so that it finds just what a shopper would. */
export function useShopperSearch(q: string): UseQueryResult<Page<Product>> {
  const query = { filter: { q }, range: pageRange(1, MAX_SHOWN) };
  return useQuery({
    queryKey: ['products', 'as-shopper', q],
    queryFn: () => guest.page('/product/products/', { query }),
    enabled: q !== '',
  });
}
