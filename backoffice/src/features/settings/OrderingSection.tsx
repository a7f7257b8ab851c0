import { readCount } from '@asswad/domain';
import { FormControlLabel, Switch } from '@mui/material';
import type { ReactElement } from 'react';
import { required } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { useAction } from '../../lib/action.ts';
import { Count, Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';

const isRequired = required();

/** Takes the message along as it is typed, since that is what the owner expects shoppers to read. */
function PauseSwitch({ isPaused }: { isPaused: boolean }): ReactElement {
  const { getValues, resetField } = useFormContext<{ pause_message: string }>();
  const pause = useAction(async (ordering_paused: boolean) => {
    const pause_message = getValues('pause_message').trim() || undefined;
    await api.patch('/api/settings/', { body: { ordering_paused, pause_message } });
    resetField('pause_message', { defaultValue: pause_message });
    return ordering_paused ? 'Ordering is paused.' : 'Shoppers can order again.';
  }, 'Failed to save.');
  return (
    <FormControlLabel
      label="Pause ordering"
      control={
        <Switch
          checked={pause.isPending ? pause.variables : isPaused}
          onChange={(_, isOn) => pause.mutate(isOn)}
        />
      }
    />
  );
}

export function OrderingSection({ settings }: SectionProps): ReactElement {
  return (
    <Section
      id="ordering"
      title="Ordering"
      hint="The switch counts at once. While paused, shoppers can still browse and fill their cart."
      values={{
        pause_message: settings.pause_message,
        low_stock_at: String(settings.low_stock_at),
      }}
      toChange={(typed) => ({ ...typed, low_stock_at: readCount(typed.low_stock_at) })}
    >
      <PauseSwitch isPaused={settings.ordering_paused} />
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
