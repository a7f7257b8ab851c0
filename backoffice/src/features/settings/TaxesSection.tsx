import { readNumber } from '@asswad/domain';
import { type Schemas, type Settings } from '@asswad/sdk';
import { Alert, MenuItem, TextField } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { BooleanInput, RadioButtonGroupInput } from 'react-admin';
import { useController, useFormContext, useWatch } from 'react-hook-form';
import { Text } from '../../ui/inputs.tsx';
import { Failure } from '../../ui/States.tsx';
import { RowsInput } from './RowsInput.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { guest } from '../../providers/api.ts';

interface Values extends Pick<Settings, 'province' | 'taxes' | 'tax_number' | 'fee_tax'> {
  takesCheckout: boolean;
  takesCurrency: boolean;
  takesZone: boolean;
}

type Province = Schemas['Province'];

const plain = (code: string): string => code.trim().toUpperCase();

function isOwnCode(code: string, { taxes }: Values): string | undefined {
  if (!code.trim()) return 'This field is required.';
  const isShared = taxes.filter((tax) => plain(tax.code) === plain(code)).length > 1;
  return isShared ? 'Give each tax a code of its own.' : undefined;
}

const readRate = (typed: string): string | undefined =>
  readNumber(typed, { decimals: 3, unit: '%' });
const isRate = (typed: string): string | undefined =>
  Number(readRate(typed)) < 100 ? undefined : 'Enter a percentage from 0 to 99.999.';

const FEE_TAXES = [
  { id: 'none', name: 'None' },
  { id: 'proportional', name: 'In proportion to the taxed goods in the order' },
  { id: 'all', name: 'Every tax, on all of it' },
];

const TAX_COLUMNS = [
  { name: 'code', label: 'Code', maxLength: 12, flex: 1, validate: isOwnCode },
  { name: 'name', label: 'Name', maxLength: 30, flex: 1 },
  { name: 'rate', label: 'Rate %', maxLength: 10, flex: 1, validate: isRate },
];

function ProvinceInput({
  settings,
  provinces,
}: SectionProps & { provinces: Province[] }): ReactElement {
  const { setValue } = useFormContext<Values>();
  const { ref, ...field } = useController<Values, 'province'>({ name: 'province' }).field;
  const chosen = provinces.find(({ code }) => code === field.value);
  function choose(code: string): void {
    field.onChange(code);
    for (const proposal of ['takesCurrency', 'takesCheckout'] as const)
      setValue(proposal, true, { shouldDirty: true });
    const taxes = provinces.find((province) => province.code === code)?.taxes;
    if (taxes)
      setValue('taxes', structuredClone(taxes), { shouldDirty: true, shouldValidate: true });
  }
  return (
    <div>
      <TextField
        select
        label="Province"
        inputRef={ref}
        {...field}
        onChange={({ target }) => choose(target.value)}
        helperText="Choosing one fills in its rates, which you can then change."
        slotProps={{ select: { displayEmpty: true }, inputLabel: { shrink: true } }}
      >
        {[{ code: '', name: 'None' }, ...provinces].map(({ code, name }) => (
          <MenuItem key={code} value={code}>
            {name}
          </MenuItem>
        ))}
      </TextField>
      {chosen && settings.currency !== 'CAD' && (
        <BooleanInput
          source="takesCurrency"
          label="Also switch to Canadian dollars"
          helperText="The shop is set to US dollars, which is what its invoices say."
        />
      )}
      {chosen?.total_first_law && settings.price_visibility === 'hidden' && (
        <BooleanInput
          source="takesCheckout"
          label="Also show prices at checkout"
          helperText={`${chosen.name}’s ${chosen.total_first_law} asks that a shopper sees the total before making an online order. If you keep prices hidden, get legal advice.`}
        />
      )}
      {chosen && settings.time_zone !== chosen.time_zone && (
        <BooleanInput
          source="takesZone"
          label={`Also switch the time zone to ${chosen.time_zone.replaceAll('_', ' ')}`}
        />
      )}
    </div>
  );
}

/** Products name their taxes by code, so a code that goes leaves them untaxed. */
function LostCodes({ settings }: SectionProps): ReactElement | null {
  const kept = useWatch<Values, 'taxes'>({ name: 'taxes' }).map(({ code }) => code.trim());
  const lost = settings.taxes.map(({ code }) => code).filter((code) => !kept.includes(code));
  if (lost.length === 0) return null;
  return (
    <Alert severity="warning">
      Once you save, {lost.join(' and ')} will no longer be charged. Products do not take on another
      tax by themselves: choose it for each.
    </Alert>
  );
}

function MissingNumber(): ReactElement | null {
  const [taxes, number] = useWatch<Values, ['taxes', 'tax_number']>({
    name: ['taxes', 'tax_number'],
  });
  if (taxes.length === 0 || number.trim()) return null;
  return (
    <Alert severity="warning">
      A shop that charges tax should show its tax number on invoices.
    </Alert>
  );
}

export function TaxesSection({ settings }: SectionProps): ReactElement {
  const { data, isError, refetch } = useQuery({
    queryKey: ['provinces'],
    queryFn: () => guest.get('/api/settings/provinces/'),
    staleTime: 'static',
  });
  function toChange({
    takesCurrency,
    takesZone,
    takesCheckout,
    ...typed
  }: Values): Schemas['SettingsChange'] {
    const chosen = data?.provinces.find(({ code }) => code === typed.province);
    return {
      ...typed,
      taxes: typed.taxes.map((tax) => ({ ...tax, rate: readRate(tax.rate) ?? tax.rate })),
      ...(chosen && takesCurrency && { currency: 'CAD' }),
      ...(chosen?.total_first_law &&
        takesCheckout &&
        settings.price_visibility === 'hidden' && { price_visibility: 'checkout' }),
      ...(chosen && takesZone && { time_zone: chosen.time_zone }),
    };
  }
  const { province, taxes, tax_number, fee_tax } = settings;
  return (
    <Section<Values>
      id="taxes"
      title="Taxes"
      hint="Basic groceries carry none, so a tax is charged only on the products that name it. Orders already placed keep their rates."
      values={{
        province,
        taxes,
        tax_number,
        fee_tax,
        takesCheckout: false,
        takesCurrency: false,
        takesZone: false,
      }}
      toChange={toChange}
      // Sent alone, a new province would put its own rates over those in the form.
      sentWith={{ province: 'taxes' }}
    >
      {isError && <Failure onRetry={refetch}>Failed to load the provinces.</Failure>}
      {data && <ProvinceInput settings={settings} provinces={data.provinces} />}
      <RowsInput source="taxes" title="Rates" noun="tax" most={4} columns={TAX_COLUMNS} />
      <LostCodes settings={settings} />
      <Text
        source="tax_number"
        label="Tax number"
        maxLength={100}
        helperText="Printed on invoices."
      />
      <MissingNumber />
      <RadioButtonGroupInput
        source="fee_tax"
        label="Tax on the delivery fee"
        row={false}
        choices={FEE_TAXES}
        helperText="A delivery charge may follow the goods that it carries. Ask your accountant which applies to you."
      />
    </Section>
  );
}
