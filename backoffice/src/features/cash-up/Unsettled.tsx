import type { Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { StatusBadge } from '../../entities/order/StatusBadge.tsx';
import { formatUnsigned } from '../../lib/format.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

export function Unsettled({ orders }: { orders: Schemas['CashUp']['unsettled'] }): ReactElement {
  const rows = orders.map(({ order, customer_name, status, fulfilment, balance_due }) => ({
    to: `/orders/${order}`,
    title: orderTitle(order, customer_name),
    text: <StatusBadge status={status} fulfilment={fulfilment} />,
    end: `${formatUnsigned(balance_due)} ${Number(balance_due) < 0 ? 'to refund' : 'owing'}`,
  }));
  return (
    <Panel
      title="Still owing"
      hint="Orders of this day, or with cash on it, that are out, delivered or cancelled."
    >
      <LinkRows rows={rows} />
    </Panel>
  );
}
