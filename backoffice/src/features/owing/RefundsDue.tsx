import type { ReactElement } from 'react';
import { useOrders } from '../../entities/order/day-orders.ts';
import { StatusBadge } from '../../entities/order/StatusBadge.tsx';
import { formatUnsigned } from '../../lib/format.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

export function RefundsDue(): ReactElement | null {
  const { data: orders = [] } = useOrders({ is_refund_due: true });
  if (orders.length === 0) return null;
  const rows = orders.map(({ id, customer_name, status, fulfilment, pay_by, balance_due }) => ({
    to: `/orders/${id}`,
    title: orderTitle(id, customer_name),
    text: <StatusBadge status={status} fulfilment={fulfilment} />,
    end: `${formatUnsigned(balance_due)} ${pay_by === 'account' ? 'of credit' : 'to refund'}`,
  }));
  return (
    <Panel title="The shop owes" hint="Orders of any day that were paid more than they came to.">
      <LinkRows rows={rows} />
    </Panel>
  );
}
