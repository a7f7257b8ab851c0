import { formatMoney, PAYMENT_METHODS } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useCan } from '../../providers/use-can.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

const CHECKED_AGAINST = { card: 'the terminal’s total for the day', etransfer: 'the bank’s list' };

/** A panel for each way other than cash in which money moved. */
export function OtherPayments({ by_method, other_payments }: Schemas['CashUp']): ReactElement[] {
  const [{ shortMoment }, seesOrders] = [useShopTime(), useCan('orders:read')];
  return (['card', 'etransfer'] as const).flatMap((method) => {
    const rows = other_payments
      .filter((payment) => payment.method === method)
      .map(({ order, customer_name, at, amount, reference }) => ({
        to: seesOrders ? `/orders/${order}` : undefined,
        title: orderTitle(order, customer_name),
        text: [shortMoment(at), Number(amount) < 0 && 'Refund', reference]
          .filter(Boolean)
          .join(' · '),
        end: formatMoney(amount),
      }));
    if (rows.length === 0) return [];
    return (
      <Panel
        key={method}
        title={PAYMENT_METHODS[method]}
        hint={`Not in the drawer. Hold it against ${CHECKED_AGAINST[method]}.`}
        action={<strong>{formatMoney(by_method[method])}</strong>}
      >
        <LinkRows rows={rows} />
      </Panel>
    );
  });
}
