import { formatMoney, getTransferAddress, isolate, t } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Copy } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSettings } from '../../lib/use-settings.ts';
import { Button } from '../../ui/Button.tsx';
import { Notice } from '../../ui/Notice.tsx';
import { notify } from '../../ui/notify.ts';
import styles from './Transfer.module.css';

async function copy(value: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(value);
    notify('success', done);
  } catch {
    notify('error', t('Copy this by hand: {value}', { value }));
  }
}

/** What a banking app asks for, each with its own Copy. */
export default function Transfer({
  order,
  deposit,
}: {
  order: Order;
  deposit?: string;
}): ReactElement | null {
  const settings = useSettings();
  if (!settings) return null;
  if (order.is_estimate && !deposit)
    return (
      <Notice>
        {t(
          'Please wait with your e-Transfer. We mail you the final amount once your order is weighed.',
        )}
      </Notice>
    );
  const amount = deposit ?? order.balance_due;
  const rows = [
    {
      label: t('Address'),
      action: t('Copy the address'),
      done: t('The address is copied.'),
      value: getTransferAddress(settings),
    },
    {
      label: t('Amount'),
      action: t('Copy the amount'),
      done: t('The amount is copied.'),
      value: amount,
      shown: formatMoney(amount),
    },
    {
      label: t('Message'),
      action: t('Copy the message'),
      done: t('The message is copied.'),
      value: order.payment_reference,
    },
  ];
  return (
    <section
      className={styles.transfer}
      aria-label={t('Pay order #{id} by Interac e-Transfer', { id: order.id })}
    >
      <strong>{t('Pay by Interac e-Transfer')}</strong>
      {rows.map(({ label, action, done, value, shown }) => (
        <div key={label}>
          <p>
            <span>{label}</span> {shown ?? isolate(value)}
          </p>
          <Button tone="quiet" aria-label={action} onClick={() => void copy(value, done)}>
            <Copy size={16} /> {t('Copy')}
          </Button>
        </div>
      ))}
      <p className="soft">{t('It shows as paid here once we have seen it arrive.')}</p>
    </section>
  );
}
