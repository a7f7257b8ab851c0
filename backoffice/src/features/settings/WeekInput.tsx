import { WEEKDAYS, type Weekday } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { capitalize } from '../../lib/format.ts';
import { isAfter, Text, isRequired } from '../../ui/inputs.tsx';

/** A closed day keeps its times in the form, for when it is opened again. */
export type WeekRows = { isOpen: boolean; opens: string; closes: string }[];

export const toWeekRows = (hours: Settings['opening_hours']): WeekRows =>
  WEEKDAYS.map((day) => ({
    isOpen: hours[day] !== null,
    opens: '11:00',
    closes: '19:30',
    ...hours[day],
  }));

export const toOpeningHours = (rows: WeekRows): Settings['opening_hours'] =>
  Object.fromEntries(
    rows.map(({ isOpen, ...times }, index) => [WEEKDAYS[index], isOpen ? times : null]),
  ) as Settings['opening_hours'];

function Day({ day, source }: { day: Weekday; source: string }): ReactElement {
  const isOpen = useWatch({ name: `${source}.isOpen` }) === true;
  const time = { type: 'time', maxLength: 5, validate: isRequired };
  const isLater = isAfter(`${source}.opens`, 'It must close after it opens.');
  return (
    <Box
      role="group"
      aria-label={capitalize(day)}
      sx={{
        display: 'grid',
        gridTemplateColumns: { xs: '1fr 1fr', sm: '11rem 1fr 1fr' },
        alignItems: 'center',
        gap: 1,
      }}
    >
      <BooleanInput
        source={`${source}.isOpen`}
        label={capitalize(day)}
        sx={{ gridColumn: { xs: '1 / -1', sm: 'auto' } }}
      />
      {isOpen && <Text source={`${source}.opens`} label="Opens" {...time} />}
      {isOpen && <Text source={`${source}.closes`} label="Closes" {...time} validate={isLater} />}
    </Box>
  );
}

export function WeekInput({ source }: { source: string }): ReactElement[] {
  return WEEKDAYS.map((day, index) => <Day key={day} day={day} source={`${source}.${index}`} />);
}
