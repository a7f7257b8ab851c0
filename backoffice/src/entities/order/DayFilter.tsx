import { isPickup } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { isDay } from '../../lib/calendar.ts';
import { Row } from '../../ui/Row.tsx';
import { useShopTime } from '../shop/shop-time.ts';
import { keepOccasion } from './OccasionFilter.tsx';
import type { Run } from './day-orders.ts';
import { ToggleChip } from '../../ui/Toggle.tsx';

interface DayAndWindow {
  date: string | undefined;
  window: number | undefined;
  /** Of the window. A pickup's may start at the same minute as a delivery's, and so have its id. */
  fulfilment: Schemas['Fulfilment'] | undefined;
}

/** The day and the window that the address names. The day is today where it names none. */
export function useDayAndWindow(): DayAndWindow {
  const [search] = useSearchParams();
  const { today } = useShopTime();
  const [named, window] = [search.get('date'), Number(search.get('window')) || undefined];
  const fulfilment = search.has('pickup') ? 'pickup' : 'delivery';
  return {
    date: isDay(named) ? named : today,
    window,
    fulfilment: window ? fulfilment : undefined,
  };
}

export const isChosenRun = (run: Run, { window, fulfilment }: DayAndWindow): boolean =>
  run.id === window && run.fulfilment === fulfilment;

export function WindowChips({ runs }: { runs: Run[] }): ReactElement {
  const chosen = useDayAndWindow();
  const { date = '' } = chosen;
  const [present, setSearch] = useSearchParams();
  const chip = (
    label: string,
    isOn: boolean,
    search: Record<string, string> = {},
  ): ReactElement => (
    <ToggleChip
      key={JSON.stringify(search)}
      label={label}
      isOn={isOn}
      onClick={() => setSearch({ ...keepOccasion(present), date, ...search }, { replace: true })}
    />
  );
  return (
    <Row>
      {chip('Whole day', !chosen.window)}
      {runs.map((run) =>
        chip(run.label, isChosenRun(run, chosen), {
          window: String(run.id),
          ...(isPickup(run) && { pickup: '' }),
        }),
      )}
    </Row>
  );
}
