import { formatPayBy, t, type PayBy } from '@asswad/domain';
import { Banknote, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSettings } from '../../lib/use-settings.ts';
import { useSession } from '../../stores/session.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { DeliveryDetails } from './delivery-details.ts';
import styles from './PaymentPanel.module.css';
import { listWaysToPay } from './use-checkout-draft.ts';

interface Props {
  details: Pick<DeliveryDetails, 'pay_by' | 'fulfilment'>;
  onChange: (change: Partial<DeliveryDetails>) => void;
}

function describeWay(way: PayBy, fulfilment: string): string {
  return {
    cash:
      fulfilment === 'pickup'
        ? t('You pay in cash at the counter.')
        : t('We accept cash payments upon delivery of your groceries.'),
    card:
      fulfilment === 'pickup'
        ? t('You tap or insert your card at the counter. We never ask for its number.')
        : t('You tap or insert your card at your door. We never ask for its number.'),
    etransfer: t(
      'Once your order is weighed, we send you the amount, our address and a reference.',
    ),
    account: t('It goes on your monthly statement.'),
  }[way];
}

export function PaymentPanel({ details: { pay_by, fulfilment }, onChange }: Props): ReactElement {
  const ways = listWaysToPay(
    useSettings(),
    useSession(({ user }) => user),
  );
  const chosen = ways.find((way) => way === pay_by) ?? 'cash';
  return (
    <Panel title={t('Payment')}>
      {ways.length > 1 ? (
        <Choices
          legend={t('How will you pay?')}
          choices={ways.map((way) => ({
            value: way,
            label: formatPayBy({ pay_by: way, fulfilment }),
          }))}
          value={chosen}
          onChange={(way) => onChange({ pay_by: way })}
        />
      ) : (
        <div className={styles.method}>
          <Banknote size={28} strokeWidth={1.5} />
          <p>
            <strong>{formatPayBy({ pay_by: chosen, fulfilment })}</strong>{' '}
            {chosen !== 'etransfer' && <span>{t('Pay when you receive your order')}</span>}
          </p>
        </div>
      )}
      <div className={styles.notes}>
        <p>{describeWay(chosen, fulfilment)}</p>
        <p>
          <Lock size={14} /> {t('Secure checkout')}
        </p>
      </div>
    </Panel>
  );
}
