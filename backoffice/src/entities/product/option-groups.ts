import type { Schemas } from '@asswad/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useGet } from '../../providers/api.ts';

export type OptionGroup = Schemas['OptionGroup'];

export function useOptionGroups(isWanted = true): UseQueryResult<OptionGroup[]> {
  return useGet('/product/option-groups/', { enabled: isWanted });
}
