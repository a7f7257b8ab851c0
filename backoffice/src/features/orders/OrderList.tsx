import type { Order } from '@asswad/sdk';
import { Alert, Box, CircularProgress, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { List, SelectInput, TextInput, useListContext } from 'react-admin';
import { FilterBar } from '../../ui/FilterBar.tsx';
import { ScreenHeading } from '../../ui/ScreenHeading.tsx';
import { OrderCard } from './OrderCard.tsx';
import { STATUSES } from './statuses.ts';

const POLL_EVERY = 10_000;

function whyEmpty({ q, status }: { q?: string; status?: string }): string {
  if (q) return 'No orders match your search.';
  return status ? 'No orders match the selected status filter.' : 'No orders have been placed yet.';
}

function OrderCards(): ReactElement {
  const list = useListContext<Order>();
  const [openId, setOpenId] = useState<number>();
  if (list.error) return <Alert severity="error">Failed to fetch orders</Alert>;
  if (list.isPending)
    return (
      <CircularProgress aria-label="Loading orders" sx={{ display: 'block', mx: 'auto', my: 6 }} />
    );
  if (list.data.length === 0) {
    return (
      <Box sx={{ py: 6, textAlign: 'center' }}>
        <Typography variant="h2">No orders found</Typography>
        <Typography color="textSecondary">{whyEmpty(list.filterValues as object)}</Typography>
      </Box>
    );
  }
  return (
    <Stack spacing={1}>
      {list.data.map((order) => (
        <OrderCard
          key={order.id}
          order={order}
          isOpen={order.id === openId}
          onToggle={() => setOpenId(order.id === openId ? undefined : order.id)}
        />
      ))}
    </Stack>
  );
}

const filters = (
  <FilterBar>
    <TextInput source="q" label="Search" type="search" helperText={false} />
    <SelectInput source="status" choices={STATUSES} emptyText="All Statuses" helperText={false} />
  </FilterBar>
);

export function OrderList(): ReactElement {
  return (
    <>
      <ScreenHeading>Order Management</ScreenHeading>
      <List
        title={false}
        actions={filters}
        empty={false}
        component="div"
        perPage={25}
        sort={{ field: 'id', order: 'DESC' }}
        queryOptions={{ refetchInterval: POLL_EVERY }}
        sx={{ maxWidth: 980 }}
      >
        <OrderCards />
      </List>
    </>
  );
}
