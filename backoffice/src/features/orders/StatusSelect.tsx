import type { Order, OrderStatus } from '@asswad/sdk';
import { Alert, MenuItem, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { useAction } from '../../lib/action.ts';
import { STATUSES } from '../../lib/order-statuses.ts';

export function StatusSelect({ order }: { order: Order }): ReactElement {
  const dataProvider = useDataProvider();
  const { mutate, isPending, variables, error } = useAction(async (status: OrderStatus) => {
    await dataProvider.update('orders', { id: order.id, data: { status }, previousData: order });
    return `Order #${order.id} is now ${status}.`;
  });
  return (
    <>
      <TextField
        select
        label="Order status"
        value={isPending ? variables : order.status}
        slotProps={{ select: { readOnly: isPending } }}
        onChange={(event) => mutate(event.target.value as OrderStatus)}
      >
        {STATUSES.map(({ id, name }) => (
          <MenuItem key={id} value={id}>
            {name}
          </MenuItem>
        ))}
      </TextField>
      {error && <Alert severity="error">Failed to update status. {error.message}</Alert>}
    </>
  );
}
