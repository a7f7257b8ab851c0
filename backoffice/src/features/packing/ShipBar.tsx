import { formatMoney, isPickup } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { patchOrder, useOrderChange } from '../../entities/order/order-change.ts';
import { describeDue, unpackedCount } from '../../entities/order/order-facts.ts';
import { useAction } from '../../lib/action.ts';

import { OrderDialog } from '../../entities/order/OrderDialog.tsx';
import { doubtsAbout } from '../../entities/order/shipping-doubts.ts';
import { hasUnsavedWork } from '../../lib/unsaved-work.ts';
import { ActionBar } from '../../ui/ActionBar.tsx';

export function ShipBar({ order }: { order: Order }): ReactElement {
  const [change, navigate] = [useOrderChange(), useNavigate()];
  const [doubts, setDoubts] = useState<string[]>([]);
  const send = patchOrder({ status: 'shipped' });
  const verb = isPickup(order) ? 'Ready' : 'Ship';
  function done(shipped: Order): string {
    const next = isPickup(shipped) ? '/counter' : `/deliveries?date=${shipped.delivery_date}`;
    if (!hasUnsavedWork()) void navigate(shipped.amounts_hidden ? '/packing' : next);
    const [label, amount = '0.00'] = describeDue(shipped);
    return `Order #${shipped.id} is ${isPickup(shipped) ? 'ready' : 'shipped'}.${shipped.amounts_hidden ? '' : ` ${label}: ${formatMoney(amount)}.`}`;
  }
  const { mutate, isPending, error } = useAction(async () => done(await change(order, send)));
  function ship(): void {
    const found = doubtsAbout(order);
    if (hasUnsavedWork()) found.unshift('A weight or price is typed but not saved.');
    if (found.length > 0) setDoubts(found);
    else mutate();
  }
  const lines = order.items.filter(({ quantity }) => quantity > 0).length;
  return (
    <ActionBar problem={error?.message}>
      <Typography role="status">
        {lines - unpackedCount(order)} of {lines} packed
        {!order.amounts_hidden && (
          <>
            {' '}
            · <strong>{formatMoney(order.total_amount)}</strong>
          </>
        )}
      </Typography>
      <Button variant="contained" size="large" disabled={isPending} onClick={ship}>
        {verb}
      </Button>
      {doubts.length > 0 && (
        <OrderDialog
          order={order}
          title={isPickup(order) ? 'Is it ready as it is?' : 'Ship it as it is?'}
          confirm={verb}
          send={send}
          done={done}
          onClose={() => setDoubts([])}
        >
          {doubts.map((doubt) => (
            <span key={doubt}>{doubt}</span>
          ))}
        </OrderDialog>
      )}
    </ActionBar>
  );
}
