import { unwrap } from '@asswad/sdk';
import { FormControlLabel, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useAction } from '../../lib/action.ts';
import { useShop } from '../../lib/shop.ts';
import { Count, Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';

const isRequired = required();

export function OrderingSection({ settings }: SectionProps): ReactElement {
  const { api } = useShop();
  const pause = useAction(async (ordering_paused: boolean) => {
    await unwrap(api.PATCH('/api/settings/', { body: { ordering_paused } }));
    return ordering_paused ? 'Ordering is paused.' : 'Shoppers can order again.';
  }, 'Failed to save.');
  return (
    <Section
      id="ordering"
      title="Ordering"
      hint="The switch counts at once. While paused, shoppers can still browse and fill their cart."
      values={{
        pause_message: settings.pause_message,
        low_stock_at: String(settings.low_stock_at),
      }}
      changeOf={(typed) => ({ ...typed, low_stock_at: Number(typed.low_stock_at) })}
    >
      <FormControlLabel
        label="Pause ordering"
        control={
          <Switch
            checked={pause.isPending ? pause.variables : settings.ordering_paused}
            onChange={(_, isOn) => pause.mutate(isOn)}
          />
        }
      />
      <Text
        source="pause_message"
        label="What shoppers read while it is paused"
        multiline
        maxLength={300}
        validate={isRequired}
      />
      <Count source="low_stock_at" label="Warn when stock is down to" validate={isRequired} />
    </Section>
  );
}
