import { sumAmounts } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import { unwrap } from '@asswad/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useQuery } from '@tanstack/react-query';
import { useShop } from '../../providers/shop.ts';

export type Owing = Schemas['Owing'];

/** Its key has it refreshed along with the orders. */
export function useOwing(): UseQueryResult<Owing[]> {
  const { api } = useShop();
  return useQuery({
    queryKey: ['orders', 'owing'],
    queryFn: () => unwrap(api.GET('/reports/owing/')),
  });
}

export const sumOwing = (rows: Owing[]): string =>
  sumAmounts(rows.map(({ balance_due }) => balance_due));
