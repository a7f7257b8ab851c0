import { addDays } from '@asswad/domain';
import Add from '@mui/icons-material/Add';
import DeleteOutlined from '@mui/icons-material/DeleteOutlined';
import { Button, IconButton, Stack } from '@mui/material';
import type { ReactElement } from 'react';
import { DateInput } from 'react-admin';
import { useFormContext } from 'react-hook-form';
import { isDay } from '../../lib/calendar.ts';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { Panel } from '../../ui/Panel.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import { Count, isAfter, isCapacity, Text, isRequired } from '../../ui/inputs.tsx';
import { BLANK_DAY, type OccasionDraft } from './occasions.ts';

const MAX_DAYS = 30;
const MAX_WINDOWS = 12;
const TIME = { type: 'time', maxLength: 5 };

function DayFields({ index, onRemove }: { index: number; onRemove?: () => void }): ReactElement {
  const source = `days.${index}`;
  const { fields, append, remove } = useRemovableRows(`${source}.windows`, 'window');
  return (
    <Stack
      role="group"
      aria-label={`Day ${index + 1}`}
      useFlexGap
      spacing={1.5}
      sx={{ pb: 1, borderBottom: 1, borderColor: 'divider' }}
    >
      <Columns widths={[1, 1]}>
        <DateInput source={`${source}.date`} label={`Day ${index + 1}`} validate={isRequired} />
        <Count
          source={`${source}.capacity`}
          label="Orders per window"
          placeholder="No limit"
          validate={isCapacity}
        />
      </Columns>
      {fields.map(({ id }, at) => (
        <Stack
          key={id}
          role="group"
          aria-label={`Window ${at + 1}`}
          direction="row"
          spacing={1}
          sx={{ alignItems: 'start' }}
        >
          <Text
            source={`${source}.windows.${at}.starts`}
            label="Starts"
            {...TIME}
            validate={isRequired}
          />
          <Text
            source={`${source}.windows.${at}.ends`}
            label="Ends"
            {...TIME}
            validate={isAfter(`${source}.windows.${at}.starts`, 'It must end after it starts.')}
          />
          <IconButton
            aria-label={`Remove window ${at + 1}`}
            disabled={fields.length === 1}
            onClick={() => remove(at)}
          >
            <DeleteOutlined />
          </IconButton>
        </Stack>
      ))}
      <Row spread>
        <Button
          startIcon={<Add />}
          disabled={fields.length >= MAX_WINDOWS}
          onClick={() => append({ starts: '', ends: '' })}
        >
          Add a window
        </Button>
        {onRemove && (
          <Button color="error" onClick={onRemove}>
            Remove day {index + 1}
          </Button>
        )}
      </Row>
    </Stack>
  );
}

export function DaysInput(): ReactElement {
  const { fields, append, remove } = useRemovableRows('days', 'day');
  const { getValues } = useFormContext<OccasionDraft>();
  function addDay(): void {
    const last = structuredClone(getValues('days').at(-1) ?? BLANK_DAY);
    append(
      { ...last, date: isDay(last.date) ? addDays(last.date, 1) : '' },
      { shouldFocus: false },
    );
  }
  return (
    <Panel
      title="Days"
      hint="Their windows serve delivery and pickup alike, apart from everyday orders. A new date moves that day’s orders, and mails their customers."
    >
      {/* Only the last can go, since an order names its day by its number. */}
      {fields.map(({ id }, index) => (
        <DayFields
          key={id}
          index={index}
          onRemove={
            index > 0 && index === fields.length - 1 ? (): void => remove(index) : undefined
          }
        />
      ))}
      {fields.length < MAX_DAYS && (
        <Button startIcon={<Add />} sx={{ alignSelf: 'start' }} onClick={addDay}>
          Add a day
        </Button>
      )}
    </Panel>
  );
}
