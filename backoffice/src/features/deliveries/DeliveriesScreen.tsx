import { formatMoney, isInShop, pluralize } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Box, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link, useSearchParams } from 'react-router-dom';
import { useDayAndWindow } from '../../entities/order/DayFilter.tsx';
import { OrderBadges } from '../../entities/order/OrderBadges.tsx';
import { PhoneOrderButton } from '../../entities/order/PhoneOrderButton.tsx';
import { groupByWindow, useOrders, type Run } from '../../entities/order/day-orders.ts';
import { patchOrder, useOrderChange } from '../../entities/order/order-change.ts';
import {
  describeBags,
  formatDelivery,
  pieceCount,
  unpackedCount,
} from '../../entities/order/order-facts.ts';
import { isReadyToShip } from '../../entities/order/shipping-doubts.ts';
import { DayPicker } from '../../entities/shop/DayPicker.tsx';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { formatShortDate } from '../../lib/format.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

function describeProgress(order: Order): string {
  const pieces = [pluralize(pieceCount(order), 'item'), describeBags(order), order.driver_name]
    .filter(Boolean)
    .join(' · ');
  if (order.status === 'cancelled') return 'Put back what was packed';
  if (!isInShop(order)) return pieces;
  const left = unpackedCount(order);
  return `${pieces} · ${left > 0 ? `${pluralize(left, 'line')} to pack` : 'packed'}`;
}

function Orders({
  orders,
  note,
}: {
  orders: Order[];
  note: (order: Order) => string;
}): ReactElement {
  const rows = orders.map((order) => ({
    to: `/orders/${order.id}${isInShop(order) ? '/pack' : ''}`,
    title: orderTitle(order.id, order.customer_name),
    text: (
      <Row>
        <OrderBadges order={order} />
        {note(order)}
      </Row>
    ),
    end: formatMoney(order.total_amount),
  }));
  return <LinkRows rows={rows} />;
}

function WindowPanel({ run, date }: { run: Run; date: string }): ReactElement {
  const change = useOrderChange();
  const ready = run.orders.filter(isReadyToShip);
  const { mutate, isPending } = useAction(async () => {
    for (const order of ready) await change(order, patchOrder({ status: 'shipped' }));
    return `${pluralize(ready.length, 'order')} shipped.`;
  }, 'Not all were shipped.');
  const search = `?date=${date}&window=${run.id}`;
  return (
    <Panel title={run.label} hint={pluralize(run.orders.length, 'order')}>
      <Orders orders={run.orders} note={describeProgress} />
      <Row>
        <Button variant="outlined" component={Link} to={`pick-list${search}`}>
          Pick list
        </Button>
        <Button variant="outlined" component={Link} to={`run-sheet${search}`}>
          Run sheet
        </Button>
        {ready.length > 0 && (
          <Button variant="contained" disabled={isPending} onClick={() => mutate()}>
            Ship {ready.length} packed
          </Button>
        )}
      </Row>
    </Panel>
  );
}

export default function DeliveriesScreen(): ReactElement {
  const { date = '' } = useDayAndWindow();
  const [, setSearch] = useSearchParams();
  const hasTeam = useSettings().data?.team_enabled;
  const isToday = date === useShopTime().today;
  const query = useOrders(date !== '' && { delivery_date: date, fulfilment: 'delivery' });
  const overdue = useOrders(isToday && { is_overdue: true, fulfilment: 'delivery' }).data ?? [];
  return (
    <Screen
      title="Deliveries"
      actions={
        <>
          {hasTeam && (
            <Button variant="outlined" component={Link} to={`drivers?date=${date}`}>
              Drivers
            </Button>
          )}
          <PhoneOrderButton />
        </>
      }
      width={720}
    >
      {date && (
        <DayPicker date={date} onChange={(day) => setSearch({ date: day }, { replace: true })} />
      )}
      {overdue.length > 0 && (
        <Panel title="Left from earlier days" hint="Move, complete or cancel each one.">
          <Orders orders={overdue} note={formatDelivery} />
        </Panel>
      )}
      <Loaded query={query} failure="Failed to fetch the day’s orders.">
        {(orders: Order[]) =>
          groupByWindow(orders).length === 0 ? (
            <Empty title={`No deliveries on ${formatShortDate(date)}`}>
              An order shows here as soon as it is placed.
            </Empty>
          ) : (
            <>
              {groupByWindow(orders).map((run) => (
                <WindowPanel key={run.id} run={run} date={date} />
              ))}
              <Box>
                <Button component={Link} to={`pick-list?date=${date}`}>
                  The whole day’s pick list
                </Button>
                <Button component={Link} to={`/cash-up?date=${date}`}>
                  Cash-up
                </Button>
              </Box>
            </>
          )
        }
      </Loaded>
    </Screen>
  );
}
