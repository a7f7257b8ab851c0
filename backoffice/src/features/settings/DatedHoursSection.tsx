import { readCount } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import { Button, Divider, Stack, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, DateInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { formatShortDate } from '../../lib/format.ts';
import { findRamadan } from '../../lib/islamic-calendar.ts';
import { useRemovableRows } from '../../lib/use-removable-rows.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Columns, Row } from '../../ui/Row.tsx';
import { Count, Text, isRequired } from '../../ui/inputs.tsx';
import { LocationInput, readLocation } from './LocationInput.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { toOpeningHours, toWeekRows, WeekInput, type WeekRows } from './WeekInput.tsx';
import { toRule, toWindowRow, WindowsInput, type WindowRow } from './WindowsInput.tsx';

type Period = Settings['dated_hours'][number];

interface PeriodRow extends Pick<Period, 'name' | 'from' | 'to' | 'same_day_cutoff'> {
  days: WeekRows;
  delivery_windows: WindowRow[];
  pickup_windows: WindowRow[];
  hasBreak: boolean;
  before: string;
  after: string;
}

interface Values {
  periods: PeriodRow[];
  location: string;
}

const MAX_PERIODS = 6;

function toPeriodRow(period: Period, settings: Settings): PeriodRow {
  const { name, from, to, same_day_cutoff, sunset_break } = period;
  return {
    name,
    from,
    to,
    same_day_cutoff,
    days: toWeekRows(period.opening_hours),
    delivery_windows: period.delivery_windows.map(toWindowRow),
    pickup_windows: (period.pickup_windows ?? settings.pickup_windows).map(toWindowRow),
    hasBreak: Boolean(sunset_break),
    before: String(sunset_break?.before ?? 30),
    after: String(sunset_break?.after ?? 45),
  };
}

const toPeriod = ({ days, hasBreak, before, after, ...row }: PeriodRow): Period => ({
  ...row,
  opening_hours: toOpeningHours(days),
  delivery_windows: row.delivery_windows.map(toRule),
  pickup_windows: row.pickup_windows.map(toRule),
  sunset_break: hasBreak ? { before: readCount(before) ?? 0, after: readCount(after) ?? 0 } : null,
});

const Subheading = ({ children }: { children: string }): ReactElement => (
  <Typography variant="subtitle2" component="h3">
    {children}
  </Typography>
);

function PeriodFields({
  index,
  settings,
  onRemove,
}: SectionProps & { index: number; onRemove: () => void }): ReactElement {
  const source = `periods.${index}` as const;
  const row = useWatch<Values, typeof source>({ name: source }) as PeriodRow | undefined;
  return (
    <Stack role="group" aria-label={`Dated hours ${index + 1}`} useFlexGap spacing={2}>
      <Columns widths={[1, 1, 1]}>
        <Text source={`${source}.name`} label="Name" maxLength={60} validate={isRequired} />
        <DateInput source={`${source}.from`} label="First day" validate={isRequired} />
        <DateInput source={`${source}.to`} label="Last day" validate={isRequired} />
      </Columns>
      <Subheading>Opening hours</Subheading>
      <WeekInput source={`${source}.days`} />
      <Subheading>Delivery windows</Subheading>
      <WindowsInput list={`${source}.delivery_windows`} />
      <Text
        source={`${source}.same_day_cutoff`}
        label="Same-day orders until"
        type="time"
        maxLength={5}
        validate={isRequired}
      />
      <BooleanInput source={`${source}.hasBreak`} label="No deliveries around sunset" />
      {row?.hasBreak && (
        <Columns widths={[1, 1]}>
          <Count source={`${source}.before`} label="Minutes before" validate={isRequired} />
          <Count source={`${source}.after`} label="Minutes after" validate={isRequired} />
        </Columns>
      )}
      {settings.pickup_enabled && (
        <>
          <Subheading>Pickup windows</Subheading>
          <WindowsInput list={`${source}.pickup_windows`} />
        </>
      )}
      <Button color="error" sx={{ alignSelf: 'start' }} onClick={onRemove}>
        Remove these hours
      </Button>
      <Divider />
    </Stack>
  );
}

function Periods({ settings, today }: SectionProps & { today: string }): ReactElement {
  const { fields, append, remove } = useRemovableRows('periods', 'dated hours');
  const hasBreak = useWatch<Values, 'periods'>({ name: 'periods' }).some((row) => row.hasBreak);
  const add = (period: Pick<Period, 'name' | 'from' | 'to'>): void =>
    append(toPeriodRow({ ...settings, ...period }, settings));
  const ramadan = findRamadan(today);
  return (
    <>
      {fields.map(({ id }, index) => (
        <PeriodFields key={id} index={index} settings={settings} onRemove={() => remove(index)} />
      ))}
      {hasBreak && <LocationInput />}
      {fields.length < MAX_PERIODS && (
        <Row>
          <Button variant="outlined" onClick={() => add({ name: 'Ramadan', ...ramadan })}>
            Add Ramadan
          </Button>
          <Button onClick={() => add({ name: '', from: today, to: today })}>Add other dates</Button>
          <Soft>
            The calendar expects Ramadan from {formatShortDate(ramadan.from)} to{' '}
            {formatShortDate(ramadan.to)}. The dates are yours to set.
          </Soft>
        </Row>
      )}
    </>
  );
}

export function DatedHoursSection({ settings }: SectionProps): ReactElement {
  const { today = '' } = useShopTime();
  const { dated_hours, location } = settings;
  const values: Values = {
    periods: dated_hours
      .filter(({ to }) => to >= today)
      .map((period) => toPeriodRow(period, settings)),
    location: location ? `${location.latitude}, ${location.longitude}` : '',
  };
  return (
    <Section
      id="dated-hours"
      title="Ramadan and holiday hours"
      hint="They take the place of the usual hours and windows, and end by themselves. Orders already placed keep their times."
      values={values}
      toChange={(typed) => ({
        dated_hours: typed.periods.map(toPeriod),
        location: readLocation(typed.location),
      })}
    >
      <Periods settings={settings} today={today} />
    </Section>
  );
}
