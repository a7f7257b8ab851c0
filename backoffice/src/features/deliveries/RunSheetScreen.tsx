import { formatMoney, isOpen, pluralize, sumAmounts } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Box, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useDayAndWindow, WindowChips } from '../../entities/order/DayFilter.tsx';
import { HandoverCard } from '../../entities/order/HandoverCard.tsx';
import { groupByWindow, inRunOrder, useOrders, type Run } from '../../entities/order/day-orders.ts';
import { formatShortDate } from '../../lib/format.ts';
import { Soft } from '../../ui/Panel.tsx';
import { PrintButton, ScreenOnly } from '../../ui/Print.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';

function RunSheet({ run, date }: { run: Run; date: string }): ReactElement {
  const open = run.orders.filter((order) => isOpen(order) && !order.is_window_missed);
  const due = sumAmounts(
    open
      .filter(({ pay_by }) => pay_by === 'cash' || pay_by === 'card')
      .map(({ balance_due }) => balance_due),
  );
  return (
    <Box component="section" sx={{ '& > *': { mb: 1 }, '& + &': { breakBefore: 'page' } }}>
      <div>
        <Typography variant="h2">
          {formatShortDate(date)}, {run.label}
        </Typography>
        <Soft>
          {open.length > 0
            ? `${pluralize(open.length, 'stop')} to go · ${formatMoney(due)} to collect`
            : 'No stops to go'}
        </Soft>
      </div>
      {inRunOrder(run.orders).map((order) => (
        <HandoverCard key={order.id} order={order} />
      ))}
    </Box>
  );
}

export default function RunSheetScreen(): ReactElement {
  const { date = '', window } = useDayAndWindow();
  const query = useOrders(date !== '' && { delivery_date: date, fulfilment: 'delivery' });
  return (
    <Screen
      title="Run sheet"
      back={{ to: `/deliveries?date=${date}`, label: 'Deliveries' }}
      actions={<PrintButton />}
      width={720}
    >
      <ScreenOnly>
        <WindowChips runs={groupByWindow(query.data ?? [])} />
      </ScreenOnly>
      <Loaded query={query} failure="Failed to fetch the run sheet.">
        {(orders: Order[]) => {
          const runs = groupByWindow(orders).filter(({ id }) => !window || id === window);
          if (runs.length === 0) return <Empty title="Nothing to deliver" />;
          return runs.map((run) => <RunSheet key={run.id} run={run} date={date} />);
        }}
      </Loaded>
    </Screen>
  );
}
