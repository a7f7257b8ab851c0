import { readCount } from '@asswad/domain';
import type { Schemas, Settings } from '@asswad/sdk';
import { Box } from '@mui/material';
import type { ReactElement } from 'react';
import { parseOptionalAmount } from '../../lib/amounts.ts';
import { Columns } from '../../ui/Row.tsx';
import { Amount, Count, isCapacity, isRequired, Text } from '../../ui/inputs.tsx';
import { RowsInput } from './RowsInput.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { toRule, toWindowRow, WindowsInput, type WindowRow } from './WindowsInput.tsx';

interface Values extends Record<
  'same_day_cutoff' | 'window_capacity' | 'postal_prefixes' | 'minimum_order',
  string
> {
  delivery_windows: WindowRow[];
  closed_dates: { date: string }[];
}

const DATE_COLUMNS = [{ name: 'date', label: 'Closed on', type: 'date', maxLength: 10, flex: 1 }];

/** A space before a digit is inside a code, as in `M5V 3L`. */
const parsePrefixes = (typed: string): string[] =>
  typed
    .split(/[,;\n]|\s(?=[a-z])/i)
    .map((prefix) => prefix.replace(/[\s-]/g, ''))
    .filter(Boolean);

function arePrefixes(typed: string): string | undefined {
  const wrong = parsePrefixes(typed).find(
    (prefix) => !/^[a-z](\d([a-z](\d([a-z]\d?)?)?)?)?$/i.test(prefix),
  );
  return wrong && `"${wrong.slice(0, 20)}" is not the start of a postal code, such as M5V.`;
}

const toFormValues = (settings: Settings): Values => ({
  delivery_windows: settings.delivery_windows.map(toWindowRow),
  same_day_cutoff: settings.same_day_cutoff,
  window_capacity: String(settings.window_capacity ?? ''),
  closed_dates: settings.closed_dates.map((date) => ({ date })),
  minimum_order: settings.minimum_order === '0.00' ? '' : settings.minimum_order,
  postal_prefixes: settings.postal_prefixes.join(', '),
});

const toChange = (typed: Values): Schemas['SettingsChange'] => ({
  delivery_windows: typed.delivery_windows.map(toRule),
  same_day_cutoff: typed.same_day_cutoff,
  window_capacity: readCount(typed.window_capacity) ?? null,
  closed_dates: typed.closed_dates.map(({ date }) => date),
  minimum_order: parseOptionalAmount(typed.minimum_order) ?? '0.00',
  postal_prefixes: parsePrefixes(typed.postal_prefixes),
});

export function DeliverySection({ settings }: SectionProps): ReactElement {
  return (
    <Section
      id="delivery"
      title="Delivery windows and area"
      hint="Shoppers choose a window on one of the delivery days. Give a window its own days to leave room for Jumu’ah. Orders already placed keep theirs, even on a date that you close."
      values={toFormValues(settings)}
      toChange={toChange}
    >
      <WindowsInput />
      <Columns widths={[1, 1]}>
        <Text
          source="same_day_cutoff"
          label="Same-day delivery until"
          type="time"
          maxLength={5}
          validate={isRequired}
          helperText="A window also closes an hour before it starts."
        />
        <Count
          source="window_capacity"
          label="Orders per window"
          placeholder="No limit"
          validate={isCapacity}
        />
      </Columns>
      <Amount
        source="minimum_order"
        label="Minimum order for delivery"
        helperText="Of the groceries, before fee and tax. Leave it empty for none."
      />
      <Text
        source="postal_prefixes"
        label="Postal codes served"
        multiline
        maxLength={5000}
        validate={arePrefixes}
        helperText="How they start, such as M5V, M6, L4W. Leave it empty to deliver anywhere."
      />
      <Box sx={{ maxWidth: '20rem' }}>
        <RowsInput
          source="closed_dates"
          title="Dates with no delivery"
          noun="closed date"
          most={100}
          columns={DATE_COLUMNS}
        />
      </Box>
    </Section>
  );
}
