import { pageRange, unwrap, unwrapPage, type Order, type Page } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { shop } from '../../lib/api.ts';
import { PAGE_SIZE } from '../../lib/public-queries.ts';
import { useSession } from '../../stores/session.ts';

export function useOrder(id: number, key: string | undefined): UseQueryResult<Order> {
  const userId = useSession((session) => session.user?.id);
  return useQuery({
    queryKey: ['orders', key ?? userId, id],
    queryFn: () =>
      unwrap(shop().api.GET('/orders/{id}/', { params: { path: { id }, query: { key } } })),
    staleTime: 0,
    // A shopper may keep this page open while they wait.
    refetchInterval: (query) => query.state.data !== undefined && 30_000,
  });
}

/** `mine`, since staff would otherwise be given everyone's. */
export function useMyOrders(page: number): UseQueryResult<Page<Order>> {
  const userId = useSession((session) => session.user?.id);
  return useQuery({
    queryKey: ['orders', userId, { page }],
    queryFn: () =>
      unwrapPage(
        shop().api.GET('/orders/', {
          params: { query: { range: pageRange(page, PAGE_SIZE), filter: { mine: true } } },
        }),
      ),
    staleTime: 0,
  });
}
