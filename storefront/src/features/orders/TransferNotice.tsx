import type { Order } from '@asswad/sdk';
import { Suspense, type ReactElement } from 'react';
import { lazyExtra } from '../../lib/lazy-extra.ts';

const Transfer = lazyExtra(() => import('./Transfer.tsx'));

const Deposit = lazyExtra(() => import('./Deposit.tsx'));

/** For an order that waits for a deposit or an e-Transfer. */
export function TransferNotice({ order }: { order: Order }): ReactElement {
  const isDue = order.pay_by === 'etransfer' && Number(order.balance_due) > 0;
  return (
    <Suspense>
      {Number(order.deposit_due) > 0 ? (
        <Deposit order={order} />
      ) : (
        isDue && <Transfer order={order} />
      )}
    </Suspense>
  );
}
