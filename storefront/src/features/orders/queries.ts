import { unwrap, type Order } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { shop } from '../../lib/api.ts';

export function useOrder(id: number, key: string | undefined): UseQueryResult<Order> {
  return useQuery({
    queryKey: ['orders', id, key],
    queryFn: () =>
      unwrap(shop().api.GET('/orders/{id}/', { params: { path: { id }, query: { key } } })),
    staleTime: 0,
    // A shopper may keep this page open while they wait.
    refetchInterval: (query) => query.state.data !== undefined && 30_000,
  });
}
