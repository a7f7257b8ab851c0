import { isInShop, isOpen } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { Link } from 'react-router-dom';
import { HandoverCard } from '../../entities/order/HandoverCard.tsx';
import {
  OccasionChips,
  useChosenOccasion,
  useOccasionFilter,
} from '../../entities/order/OccasionFilter.tsx';
import { groupByWindow, useOrders } from '../../entities/order/day-orders.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { SHOWN_IN_PLACE } from '../../lib/failures.ts';
import { listAddress } from '../../lib/list-address.ts';
import { useDebouncedValue } from '../../lib/use-debounced-value.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { TextBox } from '../../ui/TextBox.tsx';

const FOUND = 20;

function Group({ title, orders }: { title: string; orders: Order[] }): ReactElement | null {
  if (orders.length === 0) return null;
  return (
    <Stack component="section" aria-label={title} useFlexGap spacing={1}>
      <Typography variant="h2">{title}</Typography>
      {orders.map((order) => (
        <HandoverCard key={order.id} order={order} />
      ))}
    </Stack>
  );
}

function OpenPickups(): ReactElement {
  const { today = '' } = useShopTime();
  const query = useOrders({ fulfilment: 'pickup', is_open: true });
  const orders = groupByWindow((query.data ?? []).filter(useOccasionFilter())).flatMap(
    (run) => run.orders,
  );
  const inShop = orders.filter(isInShop);
  return (
    <Loaded query={query} failure="Failed to fetch the pickups.">
      {() => (
        <>
          <OccasionChips orders={query.data ?? []} />
          {orders.length === 0 && (
            <Empty title="No pickup is waiting">One shows here as soon as it is placed.</Empty>
          )}
          <Group title="Ready" orders={orders.filter((order) => !isInShop(order))} />
          <Group
            title="To pack"
            orders={inShop.filter(({ delivery_date }) => delivery_date <= today)}
          />
          <Group
            title="For later days"
            orders={inShop.filter(({ delivery_date }) => delivery_date > today)}
          />
        </>
      )}
    </Loaded>
  );
}

function FoundPickups({ q }: { q: string }): ReactElement {
  const occasion = useChosenOccasion();
  const query = useGetList<Order>(
    'orders',
    {
      filter: { q, fulfilment: 'pickup', occasion },
      pagination: { page: 1, perPage: FOUND },
      sort: { field: 'id', order: 'DESC' },
    },
    SHOWN_IN_PLACE,
  );
  return (
    <Loaded query={query} failure="Failed to search the pickups.">
      {(orders: Order[]) => (
        <>
          {orders.length === 0 && (
            <Empty title="No pickup matches">
              It may be a delivery: <Link to={listAddress('orders', { q })}>search all orders</Link>
              .
            </Empty>
          )}
          <Group title="Waiting" orders={orders.filter(isOpen)} />
          <Group title="Earlier" orders={orders.filter((order) => !isOpen(order))} />
        </>
      )}
    </Loaded>
  );
}

export default function CounterScreen(): ReactElement {
  const [typed, setTyped] = useState('');
  const q = useDebouncedValue(typed.trim());
  const pickList = (
    <Button variant="outlined" component={Link} to="/deliveries/pick-list">
      Pick list
    </Button>
  );
  return (
    <Screen title="Pickups" actions={pickList} width={720}>
      <TextBox
        type="search"
        label="Name, phone or order number"
        value={typed}
        onChange={setTyped}
      />
      {q ? <FoundPickups q={q} /> : <OpenPickups />}
    </Screen>
  );
}
