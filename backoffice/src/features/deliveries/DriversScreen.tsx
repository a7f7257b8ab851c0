import { displayName, pluralize } from '@asswad/domain';
import { type Order, type Schemas } from '@asswad/sdk';
import { Box, Button, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useDayAndWindow } from '../../entities/order/DayFilter.tsx';
import {
  byPostalCode,
  groupByWindow,
  inRunOrder,
  useOrders,
} from '../../entities/order/day-orders.ts';
import { patchOrder, useOrderChange } from '../../entities/order/order-change.ts';
import { DayPicker } from '../../entities/shop/DayPicker.tsx';
import { useStaff } from '../../entities/shop/queries.ts';
import { useAction } from '../../lib/action.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { StopList } from './StopList.tsx';
import { api } from '../../providers/api.ts';

type Drivers = (readonly [id: string, name: string])[];

function DriverStops({
  orders,
  drivers,
}: {
  orders: [Order, ...Order[]];
  drivers: Drivers;
}): ReactElement {
  const change = useOrderChange();
  const [{ driver = null, driver_name }] = orders;
  const saving = useAction(
    (body: Schemas['Run']) => api.put('/delivery/runs/', { body }),
    'Not saved.',
  );
  const giving = useAction(
    ([order, to]: [Order, string]) => change(order, patchOrder({ driver: Number(to) || null })),
    'Not saved.',
  );
  const sorted = [...orders].sort(byPostalCode);
  // A stop stays where it was dropped while that is being saved.
  const pending = saving.isPending ? saving.variables.orders : undefined;
  const shown = pending
    ? pending.flatMap((id) => orders.filter((order) => order.id === id))
    : driver
      ? orders
      : sorted;
  const giveAll = (to: number | null): void =>
    saving.mutate({ driver: to, orders: sorted.map(({ id }) => id) });
  return (
    <Box role="group" aria-label={driver_name ?? 'No driver'}>
      <Row spread>
        <Typography component="h3" sx={{ fontWeight: 700 }}>
          {driver_name ?? 'No driver'} · {pluralize(orders.length, 'stop')}
        </Typography>
        {!driver && (
          <Choice
            label="Give all to"
            value=""
            options={[['', 'Choose'], ...drivers]}
            onChange={(id) => giveAll(Number(id))}
            sx={{ width: '9rem' }}
          />
        )}
        {driver && sorted.some((order, at) => order !== shown[at]) && (
          <Button onClick={() => giveAll(driver)}>Sort by postal code</Button>
        )}
      </Row>
      <StopList
        orders={shown}
        onReorder={
          driver && !pending ? (ids): void => saving.mutate({ driver, orders: ids }) : undefined
        }
        renderEnd={(order) => (
          <Choice
            label="Driver"
            value={String(order.driver ?? '')}
            options={[['', 'None'], ...drivers]}
            disabled={giving.isPending}
            onChange={(to) => giving.mutate([order, to])}
            sx={{ width: '7.5rem', flex: 'none' }}
          />
        )}
      />
    </Box>
  );
}

export default function DriversScreen(): ReactElement {
  const [{ date = '' }, [, setSearch]] = [useDayAndWindow(), useSearchParams()];
  const query = useOrders(
    date !== '' && { delivery_date: date, fulfilment: 'delivery', is_open: true },
  );
  const drivers = (useStaff().data ?? [])
    .filter(({ scopes }) => scopes?.includes('orders:deliver'))
    .sort((a, b) => Number(b.role === 'driver') - Number(a.role === 'driver'))
    .map((user) => [String(user.id), displayName(user)] as const);
  const runs = groupByWindow(inRunOrder(query.data ?? []));
  return (
    <Screen
      title="Drivers"
      back={{ to: `/deliveries?date=${date}`, label: 'Deliveries' }}
      width={720}
    >
      {date && (
        <DayPicker date={date} onChange={(day) => setSearch({ date: day }, { replace: true })} />
      )}
      <Loaded query={query} failure="Failed to fetch the day’s orders.">
        {() => runs.length === 0 && <Empty title="Nothing to deliver" />}
      </Loaded>
      {runs.map(({ id, label, orders }) => (
        <Panel key={id} title={label}>
          {[...new Set(orders.map(({ driver }) => driver))].map((driver) => (
            <DriverStops
              key={driver ?? 0}
              orders={orders.filter((order) => order.driver === driver) as [Order]}
              drivers={drivers}
            />
          ))}
        </Panel>
      ))}
    </Screen>
  );
}
