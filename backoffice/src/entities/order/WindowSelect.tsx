import { pluralize } from '@asswad/domain';
import { type Schemas } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { fieldMessages } from '../../lib/failures.ts';
import { capitalize, formatShortDate } from '../../lib/format.ts';
import { Choice } from '../../ui/Choice.tsx';
import { useSettings } from '../shop/queries.ts';
import { useGet } from '../../providers/api.ts';

type Fulfilment = Schemas['Fulfilment'];
export type Window = Schemas['ScheduledWindow'];

interface Props {
  /** What choosing none means. */
  none: string;
  fulfilment?: Fulfilment;
  occasion?: number | null;
  value: Window | null;
  onChange: (window: Window | null) => void;
}

export const needsOverride = (window: Window): boolean => window.is_full || !window.is_offered;

function describe(window: Window): string {
  const state = window.is_full ? 'full' : !window.is_offered && 'not offered online';
  const notes = [window.order_count > 0 && pluralize(window.order_count, 'order'), state];
  const note = notes.filter(Boolean).join(', ');
  return `${window.occasion_day ? `Day ${window.occasion_day}, ` : ''}${formatShortDate(window.date)}, ${window.label}${note && ` (${note})`}`;
}

/** The device's own list, which is the quickest way through four weeks on a phone. */
export function WindowSelect({
  none,
  fulfilment = 'delivery',
  occasion,
  value,
  onChange,
}: Props): ReactElement {
  const { data = [], error } = useGet('/delivery/schedule/', {
    query: { fulfilment, occasion: occasion ?? undefined },
  });
  const windows = value && !data.some(({ id }) => id === value.id) ? [value, ...data] : data;
  return (
    <Choice
      label={`${capitalize(fulfilment)} window`}
      value={String(value?.id ?? '')}
      options={[['', none], ...windows.map((each) => [String(each.id), describe(each)] as const)]}
      onChange={(chosen) => onChange(windows.find(({ id }) => id === Number(chosen)) ?? null)}
      error={error !== null}
      helperText={error && (fieldMessages(error).fulfilment ?? 'Failed to fetch the windows.')}
    />
  );
}

/** Hidden in a shop without pickup. */
export function FulfilmentSelect(props: {
  value: Fulfilment;
  onChange: (value: Fulfilment) => void;
}): ReactElement | null {
  if (!useSettings().data?.pickup_enabled && props.value === 'delivery') return null;
  return (
    <Choice
      label="Delivery or pickup"
      options={[
        ['delivery', 'Delivery'],
        ['pickup', 'Pickup'],
      ]}
      {...props}
    />
  );
}
