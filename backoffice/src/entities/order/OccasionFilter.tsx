import type { Order } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { Row } from '../../ui/Row.tsx';
import { ToggleChip } from '../../ui/Toggle.tsx';

export const useChosenOccasion = (): number | undefined =>
  Number(useSearchParams()[0].get('occasion')) || undefined;

/** Whether an order is of the occasion that the address names, if it names one. */
export function useOccasionFilter(): (order: Order) => boolean {
  const chosen = useChosenOccasion();
  return ({ occasion }) => !chosen || occasion === chosen;
}

export const keepOccasion = (search: URLSearchParams): Record<string, string> =>
  Object.fromEntries([...search].filter(([name]) => name === 'occasion'));

/** Hidden where none of the orders is for an occasion. */
export function OccasionChips({ orders }: { orders: Order[] }): ReactElement | null {
  const [[search, setSearch], chosen] = [useSearchParams(), useChosenOccasion()];
  const names = new Map(
    orders.flatMap(({ occasion, occasion_name }) =>
      occasion ? [[occasion, occasion_name] as const] : [],
    ),
  );
  if (names.size === 0 && !chosen) return null;

  function choose(id: number | undefined): void {
    const others = [...search].filter(([name]) => name !== 'occasion');
    setSearch(id ? [...others, ['occasion', String(id)]] : others, { replace: true });
  }
  return (
    <Box sx={{ mt: 1 }}>
      <Row>
        {[[undefined, 'All orders'] as const, ...names].map(([id, name]) => (
          <ToggleChip key={id ?? 0} label={name} isOn={id === chosen} onClick={() => choose(id)} />
        ))}
      </Row>
    </Box>
  );
}
