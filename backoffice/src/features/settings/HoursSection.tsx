import { WEEKDAYS, type Weekday } from '@asswad/domain';
import type { Schemas, Settings } from '@asswad/sdk';
import { Alert } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteInput, BooleanInput, CheckboxGroupInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { capitalize } from '../../lib/format.ts';
import { isRequired } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { toOpeningHours, toWeekRows, WeekInput, type WeekRows } from './WeekInput.tsx';
import { findClashes, fitWindows } from './fit-windows.ts';
import { DAY_CHOICES } from './weekdays.ts';

interface Values extends Pick<Settings, 'time_zone'> {
  days: WeekRows;
  deliversWhenOpen: boolean;
  delivery_days: Weekday[];
  fitsWindows: boolean;
}

function toFormValues({ opening_hours, delivery_days, time_zone }: Settings): Values {
  return {
    time_zone,
    fitsWindows: false,
    days: toWeekRows(opening_hours),
    deliversWhenOpen: delivery_days === null,
    delivery_days: delivery_days ?? WEEKDAYS.filter((day) => opening_hours[day]),
  };
}

function toRules({
  days,
  deliversWhenOpen,
  delivery_days,
}: Values): Pick<Settings, 'opening_hours' | 'delivery_days'> {
  return {
    opening_hours: toOpeningHours(days),
    delivery_days: deliversWhenOpen ? null : delivery_days,
  };
}

function WindowClashes({ settings }: SectionProps): ReactElement | null {
  const clashes = findClashes({ ...settings, ...toRules(useWatch<Values>() as Values) });
  if (clashes.length === 0) return null;
  return (
    <Alert severity="warning">
      Shoppers can still choose these delivery windows, which lie outside the hours:
      <ul>
        {clashes.map(({ starts, ends, days }, index) => (
          <li key={index}>
            {starts} to {ends ?? 'closing'} on {days.map(capitalize).join(', ')}
          </li>
        ))}
      </ul>
      <BooleanInput source="fitsWindows" label="Fit them to the hours when I save" />
    </Alert>
  );
}

function DeliveryDays(): ReactElement {
  const deliversWhenOpen = useWatch<Values>({ name: 'deliversWhenOpen' });
  return (
    <>
      <BooleanInput source="deliversWhenOpen" label="Deliver on every opening day" />
      {!deliversWhenOpen && (
        <CheckboxGroupInput
          source="delivery_days"
          label="Delivery days"
          choices={DAY_CHOICES}
          validate={isRequired}
        />
      )}
    </>
  );
}

export function HoursSection({ settings }: SectionProps): ReactElement {
  const zones = [...new Set([settings.time_zone, ...Intl.supportedValuesOf('timeZone')])];
  const toChange = (typed: Values): Schemas['SettingsChange'] => ({
    ...toRules(typed),
    time_zone: typed.time_zone,
    ...(typed.fitsWindows && { delivery_windows: fitWindows({ ...settings, ...toRules(typed) }) }),
  });
  return (
    <Section
      id="hours"
      title="Hours and delivery"
      values={toFormValues(settings)}
      toChange={toChange}
    >
      <WeekInput source="days" />
      <DeliveryDays />
      <WindowClashes settings={settings} />
      <AutocompleteInput
        source="time_zone"
        label="Time zone"
        choices={zones.map((id) => ({ id, name: id.replaceAll('_', ' ') }))}
        validate={isRequired}
      />
    </Section>
  );
}
