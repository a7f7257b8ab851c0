import type { Schemas, Settings } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { AutocompleteInput, BooleanInput, CheckboxGroupInput, required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { capitalized } from '../../lib/format.ts';
import { Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { DAY_CHOICES, WEEKDAYS, type Weekday } from './weekdays.ts';

const isRequired = required();

/** A closed day keeps its times in the form, for when it is opened again. */
interface Values extends Pick<Settings, 'time_zone'> {
  days: { isOpen: boolean; opens: string; closes: string }[];
  deliversWhenOpen: boolean;
  delivery_days: Weekday[];
}

function valuesOf({ opening_hours, delivery_days, time_zone }: Settings): Values {
  return {
    time_zone,
    days: WEEKDAYS.map((day) => ({
      isOpen: opening_hours[day] !== null,
      opens: '11:00',
      closes: '19:30',
      ...opening_hours[day],
    })),
    deliversWhenOpen: delivery_days === null,
    delivery_days: delivery_days ?? WEEKDAYS.filter((day) => opening_hours[day]),
  };
}

function changeOf({
  days,
  deliversWhenOpen,
  delivery_days,
  ...rest
}: Values): Schemas['SettingsChange'] {
  const hours = days.map(({ isOpen, ...times }, index) => [WEEKDAYS[index], isOpen ? times : null]);
  return {
    ...rest,
    opening_hours: Object.fromEntries(hours) as Settings['opening_hours'],
    delivery_days: deliversWhenOpen ? null : delivery_days,
  };
}

function Day({ day, index }: { day: Weekday; index: number }): ReactElement {
  const isOpen = useWatch<Values>({ name: `days.${index}.isOpen` }) === true;
  const time = { type: 'time', maxLength: 5, validate: isRequired };
  const isLater = (closes: string, { days }: Values): string | undefined =>
    closes > (days[index]?.opens ?? '') ? undefined : 'It must close after it opens.';
  return (
    <Box
      role="group"
      aria-label={capitalized(day)}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', sm: '11rem 1fr 1fr' },
        alignItems: 'center',
        gap: 1,
      }}
    >
      <BooleanInput
        source={`days.${index}.isOpen`}
        label={capitalized(day)}
        helperText={false}
        sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}
      />
      {isOpen && <Text source={`days.${index}.opens`} label="Opens" {...time} />}
      {isOpen && (
        <Text source={`days.${index}.closes`} label="Closes" {...time} validate={isLater} />
      )}
    </Box>
  );
}

function DeliveryDays(): ReactElement {
  const deliversWhenOpen = useWatch<Values>({ name: 'deliversWhenOpen' });
  return (
    <>
      <BooleanInput
        source="deliversWhenOpen"
        label="Deliver on every opening day"
        helperText={false}
      />
      {!deliversWhenOpen && (
        <CheckboxGroupInput
          source="delivery_days"
          label="Delivery days"
          choices={DAY_CHOICES}
          validate={isRequired}
          helperText={false}
        />
      )}
    </>
  );
}

export function HoursSection({ settings }: SectionProps): ReactElement {
  const zones = [...new Set([settings.time_zone, ...Intl.supportedValuesOf('timeZone')])];
  return (
    <Section id="hours" title="Hours and delivery" values={valuesOf(settings)} changeOf={changeOf}>
      {WEEKDAYS.map((day, index) => (
        <Day key={day} day={day} index={index} />
      ))}
      <DeliveryDays />
      <AutocompleteInput
        source="time_zone"
        label="Time zone"
        choices={zones.map((id) => ({ id, name: id.replaceAll('_', ' ') }))}
        validate={isRequired}
        helperText={false}
      />
    </Section>
  );
}
