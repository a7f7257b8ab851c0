import type { Schemas } from '@asswad/sdk';
import { unwrap } from '@asswad/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useQuery } from '@tanstack/react-query';
import { useShop } from '../../providers/shop.ts';

export type OptionGroup = Schemas['OptionGroup'];

export function useOptionGroups(isWanted = true): UseQueryResult<OptionGroup[]> {
  const { api } = useShop();
  return useQuery({
    queryKey: ['option-groups'],
    enabled: isWanted,
    queryFn: () => unwrap(api.GET('/product/option-groups/')),
  });
}
