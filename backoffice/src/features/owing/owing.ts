import { sumAmounts } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { useGet } from '../../providers/api.ts';

export type Owing = Schemas['Owing'];

/** Its key has it refreshed along with the orders. */
export function useOwing(): UseQueryResult<Owing[]> {
  return useGet('/reports/owing/', { topic: 'orders' });
}

export const sumOwing = (rows: Owing[]): string =>
  sumAmounts(rows.map(({ balance_due }) => balance_due));
