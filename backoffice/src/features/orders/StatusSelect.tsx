import { type Order, type OrderStatus } from '@asswad/sdk';
import { Alert, MenuItem, TextField } from '@mui/material';
import type { ReactElement } from 'react';

import { useAction } from '../../lib/action.ts';
import { useOrderChange, useOrderPatch } from '../../lib/order-change.ts';
import { STATUSES } from '../../lib/order-statuses.ts';

export function StatusSelect({ order }: { order: Order }): ReactElement {
  const [patch, change] = [useOrderPatch(), useOrderChange()];
  const { mutate, isPending, variables, error } = useAction(async (status: OrderStatus) => {
    await change(order, patch({ status }));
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
