import { isPickup, lineLabel, pluralize } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import { Box, Checkbox, FormControlLabel } from '@mui/material';
import type { ReactElement } from 'react';
import { useStore } from 'react-admin';
import { groupByWindow, useOrders } from '../../entities/order/day-orders.ts';
import { isChosenRun, useDayAndWindow, WindowChips } from '../../entities/order/DayFilter.tsx';
import { formatShortDate } from '../../lib/format.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { useGet } from '../../providers/api.ts';

type Line = Schemas['PickLine'];

/** How many of each line had been fetched when it was ticked, so that a new order clears the tick. */
interface Ticks {
  date: string;
  fetched: Record<string, number | undefined>;
}

const NO_TICKS: Ticks = { date: '', fetched: {} };

function PickLine(props: {
  line: Line;
  isTicked: boolean;
  onTick: (isOn: boolean) => void;
}): ReactElement {
  const { line, isTicked, onTick } = props;
  const isPacked = line.packed_quantity >= line.quantity;
  const notes = [
    line.estimated_weight && `about ${line.estimated_weight} ${line.price_unit} in all`,
    line.packed_quantity > 0 && `${line.packed_quantity} packed`,
    line.orders.map(({ id, quantity }) => `#${id} × ${quantity}`).join(', '),
  ];
  return (
    <FormControlLabel
      sx={{ display: 'flex', mr: 0, breakInside: 'avoid' }}
      control={
        <Checkbox
          checked={isTicked || isPacked}
          disabled={isPacked}
          onChange={(_, isOn) => onTick(isOn)}
        />
      }
      disableTypography
      label={
        <Box sx={{ py: 0.5 }}>
          <strong>{line.quantity} ×</strong> <bdi>{lineLabel(line)}</bdi>
          <Soft>{notes.filter(Boolean).join(' · ')}</Soft>
        </Box>
      }
    />
  );
}

export default function PickListScreen(): ReactElement {
  const chosen = useDayAndWindow();
  const { date = '', window, fulfilment } = chosen;
  const runs = groupByWindow(useOrders(date !== '' && { delivery_date: date }).data ?? []);
  const query = useGet('/reports/pick-list/', {
    query: { date, window, fulfilment },
    topic: 'orders',
    enabled: date !== '',
  });
  const [ticks, setTicks] = useStore('pick-list', NO_TICKS);
  const fetched = ticks.date === date ? ticks.fetched : {};
  const toTickKey = (line: Line): string =>
    `${window ?? ''}${isPickup(chosen) ? 'p' : ''} ${line.key}`;
  const tick = (line: Line, isOn: boolean): void =>
    setTicks({ date, fetched: { ...fetched, [toTickKey(line)]: isOn ? line.quantity : 0 } });

  return (
    <Screen
      title="Pick list"
      back={{ to: `/deliveries?date=${date}`, label: 'Deliveries' }}
      actions={<PrintButton />}
      width={720}
    >
      <ScreenOnly>
        <WindowChips runs={runs} />
      </ScreenOnly>
      <Loaded query={query} failure="Failed to fetch the pick list.">
        {({ categories, order_count }: Schemas['PickList']) => (
          <>
            <Soft>
              {formatShortDate(date)},{' '}
              {runs.find((run) => isChosenRun(run, chosen))?.label ?? 'whole day'} ·{' '}
              {pluralize(order_count, 'order')} to pack
            </Soft>
            {categories.length === 0 && <Empty title="Nothing left to pick" />}
            {categories.map(({ name, lines }) => (
              <Panel key={name} title={name}>
                <Box sx={{ my: -1, '@media print': { columns: 2 } }}>
                  {lines.map((line) => (
                    <PickLine
                      key={line.key}
                      line={line}
                      isTicked={(fetched[toTickKey(line)] ?? 0) >= line.quantity}
                      onTick={(isOn) => tick(line, isOn)}
                    />
                  ))}
                </Box>
              </Panel>
            ))}
          </>
        )}
      </Loaded>
    </Screen>
  );
}
