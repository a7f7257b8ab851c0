import { WEEKDAYS, type Weekday } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import Add from '@mui/icons-material/Add';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Box, Button, IconButton } from '@mui/material';
import type { ReactElement, ReactNode } from 'react';
import { BooleanInput, CheckboxGroupInput, required } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { isAfter, Text, isRequired } from '../../ui/inputs.tsx';
import { DAY_CHOICES } from './weekdays.ts';

type Rule = Settings['delivery_windows'][number];

/** It keeps its end and its days while they are switched off. */
export interface WindowRow {
  starts: string;
  ends: string;
  isUntilClosing: boolean;
  isDaily: boolean;
  days: Weekday[];
}

const MAX_WINDOWS = 12;
const TIME = { type: 'time', maxLength: 5 };
const hasDays = required('Choose at least one day.');

const ROW = {
  display: 'grid',
  gridTemplateAreas: {
    xs: '"starts ends remove" "switches switches switches" "days days days"',
    md: '"starts ends switches remove" "days days days days"',
  },
  gridTemplateColumns: { xs: '1fr 1fr auto', md: '10rem 10rem 1fr auto' },
  alignItems: 'start',
  columnGap: 1,
  pb: 1.5,
  borderBottom: 1,
  borderColor: 'divider',
};

export const toWindowRow = ({ starts, ends, days }: Rule): WindowRow => ({
  starts,
  ends: ends ?? '',
  isUntilClosing: !ends,
  isDaily: !days,
  days: days ?? [...WEEKDAYS],
});

export const toRule = (row: WindowRow): Rule => ({
  starts: row.starts,
  ends: row.isUntilClosing ? null : row.ends,
  days: row.isDaily ? null : WEEKDAYS.filter((day) => row.days.includes(day)),
});

function WindowFields({
  list,
  index,
  children,
}: {
  list: string;
  index: number;
  children: ReactNode;
}): ReactElement {
  const source = `${list}.${index}`;
  const [isUntilClosing, isDaily] = useWatch({
    name: [`${source}.isUntilClosing`, `${source}.isDaily`],
  }) as boolean[];

  return (
    <Box role="group" aria-label={`Window ${index + 1}`} sx={ROW}>
      <Text source={`${source}.starts`} label="Starts" {...TIME} validate={isRequired} />
      {isUntilClosing ? (
        <Box sx={{ py: 1, typography: 'body1', color: 'text.secondary' }}>to closing</Box>
      ) : (
        <Text
          source={`${source}.ends`}
          label="Ends"
          {...TIME}
          validate={isAfter(`${source}.starts`, 'It must end after it starts.')}
        />
      )}
      <Box sx={{ gridArea: 'switches', display: 'flex', flexWrap: 'wrap', pl: { md: 1 } }}>
        <BooleanInput source={`${source}.isUntilClosing`} label="Until closing" />
        <BooleanInput source={`${source}.isDaily`} label="Every day" />
      </Box>
      <Box sx={{ gridArea: 'remove' }}>{children}</Box>
      {!isDaily && (
        <CheckboxGroupInput
          source={`${source}.days`}
          label="Days"
          choices={DAY_CHOICES}
          validate={hasDays}
          sx={{ gridArea: 'days' }}
        />
      )}
    </Box>
  );
}

export function WindowsInput({ list = 'delivery_windows' }: { list?: string }): ReactElement {
  const { fields, append, remove } = useRemovableRows(list, 'window');
  const blank = { ...toWindowRow({ starts: '' }), isUntilClosing: false };
  return (
    <>
      {fields.map(({ id }, index) => (
        <WindowFields key={id} list={list} index={index}>
          <IconButton
            aria-label={`Remove window ${index + 1}`}
            disabled={fields.length === 1}
            onClick={() => remove(index)}
          >
            <DeleteOutlined />
          </IconButton>
        </WindowFields>
      ))}
      {fields.length < MAX_WINDOWS && (
        <Button startIcon={<Add />} sx={{ alignSelf: 'start' }} onClick={() => append(blank)}>
          Add a window
        </Button>
      )}
    </>
  );
}
