import type { ReactElement } from 'react';
import { useSettings } from '../../lib/use-settings.ts';
import { Choices } from '../../ui/Choices.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { DeliveryDetails } from './delivery-details.ts';

interface Props {
  value: string;
  onChange: (change: Partial<DeliveryDetails>) => void;
}

export function FulfilmentPanel({ value, onChange }: Props): ReactElement | null {
  const settings = useSettings();
  if (!settings?.pickup_enabled) return null;
  return (
    <Panel title="Delivery or Pickup">
      <Choices
        legend="How do you want it?"
        choices={[
          { value: 'delivery', label: 'Deliver it' },
          {
            value: 'pickup',
            label: 'I will pick it up',
            note: settings.delivery_fee === '0.00' ? undefined : 'No fee',
          },
        ]}
        value={value}
        onChange={(fulfilment) => onChange({ fulfilment, delivery_window: '' })}
      />
      {value === 'pickup' && (
        <p className="soft">
          We mail you when it is ready
          {settings.address && (
            <>
              {' '}
              at <bdi>{settings.address}</bdi>
            </>
          )}
          .
        </p>
      )}
    </Panel>
  );
}
