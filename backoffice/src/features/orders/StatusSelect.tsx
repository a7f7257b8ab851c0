import { formatMoney, isInShop, isPickup, PICKUP_STATUSES } from '@asswad/domain';
import { type Order, type OrderStatus } from '@asswad/sdk';
import { Alert, MenuItem, TextField } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useRestockBox } from '../../entities/order/use-restock-box.tsx';
import { capitalize } from '../../lib/format.ts';

import { patchOrder, useOrderChange } from '../../entities/order/order-change.ts';
import { STATUSES } from '../../entities/order/order-statuses.ts';
import { OrderDialog } from '../../entities/order/OrderDialog.tsx';
import { useAction } from '../../lib/action.ts';

interface Question {
  title: string;
  confirm: string;
  follows: string;
}

/** The changes that undo something which the customer has been told. */
function questionBefore(order: Order, status: OrderStatus): Question | undefined {
  const mail = order.customer_email ? ' The customer is mailed.' : '';
  if (order.status === 'cancelled') {
    const told = status === 'shipped' || status === 'completed' ? mail : '';
    return {
      title: `Reopen order #${order.id}?`,
      confirm: 'Reopen it',
      follows: `It was cancelled. It takes its stock again, and its total is due again.${told}`,
    };
  }
  if (status !== 'cancelled' || (isInShop(order) && !order.occasion)) return undefined;
  const refund =
    order.amount_paid === '0.00'
      ? ''
      : ` The ${formatMoney(order.amount_paid)} that was paid is then due as a refund.`;
  if (isInShop(order))
    return {
      title: `Cancel order #${order.id}?`,
      confirm: 'Cancel the order',
      follows: `Its places go to others.${refund}${mail}`,
    };
  return {
    title: `Cancel order #${order.id}?`,
    confirm: 'Cancel the order',
    follows: `It ${isPickup(order) ? `is ${PICKUP_STATUSES[order.status] ?? ''}` : order.status === 'shipped' ? 'has left the shop' : 'was delivered'}. It leaves the sales.${refund}${mail}`,
  };
}

export function StatusSelect({ order }: { order: Order }): ReactElement {
  const change = useOrderChange();
  const { mutate, isPending, variables, error } = useAction(async (status: OrderStatus) => {
    await change(order, patchOrder({ status }));
    return `Order #${order.id} is now ${status}.`;
  });
  const [asked, setAsked] = useState<Question & { status: OrderStatus }>();
  const [restock, restockBox] = useRestockBox(true, 'its goods');
  function choose(status: OrderStatus): void {
    const question = questionBefore(order, status);
    if (question) setAsked({ ...question, status });
    else mutate(status);
  }
  return (
    <>
      <TextField
        select
        label="Order status"
        value={isPending ? variables : order.status}
        slotProps={{
          select: { readOnly: isPending, SelectDisplayProps: { 'aria-disabled': isPending } },
        }}
        onChange={(event) => choose(event.target.value as OrderStatus)}
      >
        {STATUSES.map(({ id, name }) => (
          <MenuItem key={id} value={id}>
            {isPickup(order) && PICKUP_STATUSES[id] ? capitalize(PICKUP_STATUSES[id]) : name}
          </MenuItem>
        ))}
      </TextField>
      {error && <Alert severity="error">Failed to update status. {error.message}</Alert>}
      {asked && (
        <OrderDialog
          order={order}
          title={asked.title}
          confirm={asked.confirm}
          dismiss="Leave it"
          failure="Failed to update status."
          isHarmless={asked.status !== 'cancelled'}
          send={patchOrder({ status: asked.status, restock })}
          done={({ id, status }) => `Order #${id} is now ${status}.`}
          onClose={() => setAsked(undefined)}
        >
          <span>{asked.follows}</span>
          {asked.status === 'cancelled' && !isInShop(order) && restockBox}
        </OrderDialog>
      )}
    </>
  );
}
