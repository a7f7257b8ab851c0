import type { Order, OrderStatus } from '@asswad/sdk';
import { Alert, MenuItem, TextField } from '@mui/material';
import type { ReactElement } from 'react';
import { useNotify, useRefresh, useUpdate } from 'react-admin';
import { messageOf } from '../../lib/format.ts';
import { STATUSES } from './statuses.ts';

export function StatusSelect({ order }: { order: Order }): ReactElement {
  const notify = useNotify();
  const refresh = useRefresh();
  const [update, { isPending, error }] = useUpdate<Order>();

  function change(status: OrderStatus): void {
    const onSuccess = (): void => {
      notify(`Order #${order.id} is now ${status}.`, { type: 'success' });
      refresh();
    };
    void update('orders', { id: order.id, data: { status }, previousData: order }, { onSuccess });
  }

  return (
    <>
      <TextField
        select
        label="Order status"
        value={order.status}
        slotProps={{ select: { readOnly: isPending } }}
        onChange={(event) => change(event.target.value as OrderStatus)}
      >
        {STATUSES.map(({ id, name }) => (
          <MenuItem key={id} value={id}>
            {name}
          </MenuItem>
        ))}
      </TextField>
      {error && <Alert severity="error">Failed to update status. {messageOf(error)}</Alert>}
    </>
  );
}
