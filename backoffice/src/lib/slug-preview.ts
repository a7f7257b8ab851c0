import { unwrap } from '@asswad/sdk';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useShop } from './shop.ts';

/** Asked of the server, which alone knows whether a slug is taken. */
export function useSlugPreview(of: 'product' | 'category', typed: string, id?: number): string {
  const { api } = useShop();
  const query = { of, name: typed.trim(), id };
  const { data } = useQuery({
    queryKey: ['slug', query],
    queryFn: ({ signal }) => unwrap(api.GET('/product/slug/', { params: { query }, signal })),
    enabled: query.name !== '',
    placeholderData: keepPreviousData,
  });
  return (query.name && data?.slug) ?? '';
}
