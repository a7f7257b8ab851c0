// What several screens read.
import { type Schemas, type Settings, type User } from '@asswad/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { keptRun } from '../../providers/kept-run.ts';
import { useCan } from '../../providers/use-can.ts';
import { guest, api, useGet } from '../../providers/api.ts';

export function useSettings(): UseQueryResult<Settings> {
  return useQuery({
    queryKey: ['settings'],
    queryFn: () => guest.get('/api/settings/'),
    staleTime: 10_000,
    // A driver's phone has them without a signal. They count as stale, and outlast a failed call.
    initialData: () => keptRun.read()?.settings,
    initialDataUpdatedAt: 0,
  });
}

/** The layout asks again every few seconds, so no other reader has to. */
export function useAttention(): UseQueryResult<Schemas['Attention']> {
  return useQuery({
    queryKey: ['attention'],
    queryFn: () => api.get('/reports/attention/'),
    refetchOnMount: false,
    enabled: useCan('dashboard:read') === true,
  });
}

export function useSetup(): UseQueryResult<Schemas['Setup']> {
  return useGet('/api/setup/');
}

/** Asked for only by the owner. */
export function useBackups(): UseQueryResult<Schemas['Backups']> {
  return useGet('/api/backups/', { enabled: useCan('backups:read') === true });
}

export const useShopName = (): string => useSettings().data?.shop_name ?? 'Asswad Grocery';

/** Its key has what is left of each quota refreshed along with the orders. */
export function useOccasions(): UseQueryResult<Schemas['Occasion'][]> {
  return useGet('/occasions/', {
    query: { range: [0, 49] },
    topic: 'orders',
    enabled: useSettings().data?.occasions_enabled === true,
  });
}

export function useStaff(): UseQueryResult<User[]> {
  return useGet('/api/users/', {
    query: { filter: { is_staff: true }, range: [0, 199] },
    enabled: useCan('customers:read') === true,
  });
}
