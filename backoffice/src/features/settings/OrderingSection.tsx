import { readCount } from '@asswad/domain';
import type { ReactElement } from 'react';
import { useFormContext } from 'react-hook-form';
import { Count, isRequired, Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { api } from '../../providers/api.ts';
import { SavingSwitch } from '../../ui/Toggle.tsx';

/** Takes the message along as it is typed, since that is what the owner expects shoppers to read. */
function PauseSwitch({ isPaused }: { isPaused: boolean }): ReactElement {
  const { getValues, resetField } = useFormContext<{ pause_message: string }>();
  async function pause(ordering_paused: boolean): Promise<string> {
    const pause_message = getValues('pause_message').trim() || undefined;
    await api.patch('/api/settings/', { body: { ordering_paused, pause_message } });
    resetField('pause_message', { defaultValue: pause_message });
    return ordering_paused ? 'Ordering is paused.' : 'Shoppers can order again.';
  }
  return <SavingSwitch label="Pause ordering" checked={isPaused} save={pause} />;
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
