import { formatMoney, t } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useSettings } from '../../lib/use-settings.ts';
import { Notice } from '../../ui/Notice.tsx';
import Transfer from './Transfer.tsx';

export default function Deposit({ order }: { order: Order }): ReactElement {
  const takesTransfers = useSettings()?.payment_methods.includes('etransfer');

  return (
    <>
      <Notice>
        <strong>
          {t('A deposit of {amount} holds your place.', { amount: formatMoney(order.deposit_due) })}
        </strong>{' '}
        {takesTransfers
          ? t('Please pay it at the shop, or by e-Transfer.')
          : t('Please pay it at the shop.')}{' '}
        {t('It counts towards your total.')}
      </Notice>
      {takesTransfers && <Transfer order={order} deposit={order.deposit_due} />}
    </>
  );
}
