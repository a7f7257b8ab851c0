import { QueryClient } from '@tanstack/react-query';
import { isRefusal } from './api.ts';

export const queryClient = new QueryClient({
  defaultOptions: {
    queries: {
      staleTime: 60_000,
      // Long enough that Back, from a product, still finds the list and its place in it.
      gcTime: 30 * 60_000,
      retry: (failures, error): boolean => failures < 1 && !isRefusal(error),
      // Offline, a request fails and says so, instead of waiting behind a skeleton.
      networkMode: 'always',
      refetchOnReconnect: true,
    },
  },
});
