// Each key names its user, so that whoever logs in next is never shown these answers.
import { pageRange, unwrap, unwrapPage, type Order, type Page } from '@asswad/sdk';
import { shop } from '../../lib/api.ts';
import { PAGE_SIZE } from '../../lib/public-queries.ts';
import { ALWAYS_FRESH, useQuery, type Loaded } from '../../lib/use-query.ts';
import { useSession } from '../../stores/session.ts';

/** Asks again every 30 seconds, since a shopper may keep the page open while they wait. */
export function useOrder(id: number, key: string | undefined): Loaded<Order> {
  const { user, status } = useSession();
  const request = (): Promise<Order> =>
    unwrap(shop().api.GET('/orders/{id}/', { params: { path: { id }, query: { key } } }));
  const query = { key: ['order', id, key, user?.id], request };
  return useQuery(status !== 'loading' && query, { ...ALWAYS_FRESH, refreshInterval: 30_000 });
}

/** `mine`, since staff would otherwise be given everyone's. */
export function useMyOrders(page: number): Loaded<Page<Order>> {
  const userId = useSession((session) => session.user?.id);
  const query = { range: pageRange(page, PAGE_SIZE), filter: { mine: true } };
  const request = (): Promise<Page<Order>> =>
    unwrapPage(shop().api.GET('/orders/', { params: { query } }));
  return useQuery({ key: ['orders', page, userId], request }, ALWAYS_FRESH);
}
