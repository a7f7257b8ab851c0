// What several screens read.
import { unwrap, type Schemas, type Settings } from '@asswad/sdk';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { useGetIdentity } from 'react-admin';
import { useShop } from './shop.ts';

export function useSettings(): UseQueryResult<Settings> {
  const { guest } = useShop();
  return useQuery({
    queryKey: ['settings'],
    queryFn: () => unwrap(guest.GET('/api/settings/')),
    staleTime: 10_000,
  });
}

/** The layout asks again every few seconds, so no other reader has to. */
export function useAttention(): UseQueryResult<Schemas['Attention']> {
  const { api } = useShop();
  return useQuery({
    queryKey: ['attention'],
    queryFn: () => unwrap(api.GET('/reports/attention/')),
    refetchOnMount: false,
  });
}

export function useSetup(): UseQueryResult<Schemas['Setup']> {
  const { api } = useShop();
  return useQuery({ queryKey: ['setup'], queryFn: () => unwrap(api.GET('/api/setup/')) });
}

/** Undefined until it is known. */
export function useIsOwner(): boolean | undefined {
  const { identity } = useGetIdentity();
  return identity && identity.isOwner === true;
}

/** Asked for only by the owner. */
export function useBackups(): UseQueryResult<Schemas['Backups']> {
  const { api } = useShop();
  return useQuery({
    queryKey: ['backups'],
    queryFn: () => unwrap(api.GET('/api/backups/')),
    enabled: useIsOwner() === true,
  });
}

/** As react-admin's `useRefresh`, but it can be waited for. */
export function useReload(): () => Promise<void> {
  const queryClient = useQueryClient();
  return () =>
    queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'auth' });
}
