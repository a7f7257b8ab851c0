import { type Order } from '@asswad/sdk';
import { MenuItem, Stack, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useGetOne, useInput, useListContext } from 'react-admin';
import { useLocation } from 'react-router-dom';
import { PhoneOrderButton } from '../../entities/order/PhoneOrderButton.tsx';
import { STATUSES } from '../../entities/order/order-statuses.ts';
import { mayLeave } from '../../lib/unsaved-work.ts';
import { ExportButton } from '../../ui/ExportButton.tsx';
import { DateFilter, FilterBar, SearchBox } from '../../ui/Filters.tsx';
import { ListRows, PagedList } from '../../ui/PagedList.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty } from '../../ui/States.tsx';
import { OrderCard } from './OrderCard.tsx';
import { api } from '../../providers/api.ts';

/** react-admin's own select would read its first choice aloud as "Clear value". */
function StatusFilter(): ReactElement {
  const { ref, ...field } = useInput<string>({ source: 'status' }).field;
  return (
    <TextField
      select
      label="Status"
      inputRef={ref}
      {...field}
      slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
      sx={{ '&&': { flexBasis: { xs: '100%', sm: '9rem' } } }}
    >
      {[{ id: '', name: 'All Statuses' }, ...STATUSES].map(({ id, name }) => (
        <MenuItem key={id} value={id}>
          {name}
        </MenuItem>
      ))}
    </TextField>
  );
}

function NoOrders(): ReactElement {
  const { status, ...others } = useListContext().filterValues as Record<string, unknown>;
  const byStatus = status
    ? 'No orders match the selected status filter.'
    : 'No orders have been placed yet.';
  return (
    <Empty title="No orders found">
      {Object.keys(others).length > 0 ? 'No orders match your search.' : byStatus}
    </Empty>
  );
}

function OrderCards(): ReactElement {
  const [openId, setOpenId] = useState<number>();
  const open = useGetOne<Order>(
    'orders',
    { id: openId ?? 0 },
    { enabled: openId !== undefined },
  ).data;
  function toggle(id: number): void {
    if (mayLeave()) setOpenId(id === openId ? undefined : id);
  }
  return (
    <ListRows<Order>
      noun="orders"
      failure="Failed to fetch orders"
      empty={<NoOrders />}
      kept={open}
    >
      {(orders) => (
        <Stack spacing={1}>
          {orders.map((order) => (
            <OrderCard
              key={order.id}
              order={order}
              isOpen={order.id === openId}
              onToggle={() => toggle(order.id)}
            />
          ))}
        </Stack>
      )}
    </ListRows>
  );
}

export default function OrderList(): ReactElement {
  const { search } = useLocation();
  const fetchCsv = (filter: object): Promise<Blob> =>
    api.file('/orders/export/', { query: { filter } });
  return (
    <PagedList perPage={25}>
      <Screen
        title="Order Management"
        width={980}
        actions={
          <>
            <PhoneOrderButton />
            <ExportButton name="orders" fetchCsv={fetchCsv} />
          </>
        }
      >
        <FilterBar>
          <SearchBox hint="Number, name, phone or e-mail" />
          <StatusFilter />
          <DateFilter source="placed_from" label="Placed from" />
          <DateFilter source="placed_to" label="Placed until" />
        </FilterBar>
        <OrderCards key={search} />
      </Screen>
    </PagedList>
  );
}
