import { formatMoney } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Alert, Button } from '@mui/material';
import type { ReactElement } from 'react';
import { useAction } from '../../lib/action.ts';
import { patchOrder, useOrderChange } from './order-change.ts';

import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { Row } from '../../ui/Row.tsx';

/** Shows while the total is above what the customer named, until they have agreed to it. */
export function CallFirst({ order }: { order: Order }): ReactElement | null {
  const change = useOrderChange();
  const { mutate, isPending } = useAction(
    () => change(order, patchOrder({ has_agreed: true })),
    'Not saved.',
  );
  if (!order.needs_call) return null;
  if (!order.call_above)
    return (
      <Alert severity="warning">
        They want a call about the total. Ask a manager before it leaves.
      </Alert>
    );
  return (
    <Alert severity="warning">
      <Row spread>
        <span>
          They want a call if the total is above {formatMoney(order.call_above)}, and it is{' '}
          {formatMoney(order.total_amount)}.{' '}
          <PhoneLink number={order.contact_number} dial={order.dial} />
        </span>
        <Button color="inherit" variant="outlined" disabled={isPending} onClick={() => mutate()}>
          They agreed
        </Button>
      </Row>
    </Alert>
  );
}
