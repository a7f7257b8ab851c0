import { readWeight } from '@asswad/domain';
import { Box, InputAdornment } from '@mui/material';
import type { ReactElement } from 'react';
import { BooleanInput, SelectInput, TextInput } from 'react-admin';
import { useWatch } from 'react-hook-form';
import { perKilogram } from '../../entities/product/product-facts.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { parseAmount } from '../../lib/amounts.ts';
import { Soft } from '../../ui/Panel.tsx';
import { Text } from '../../ui/inputs.tsx';
import { VariantStockroomFields } from './StockroomFields.tsx';
import { TaxesInput } from './TaxesInput.tsx';
import type { Draft } from './draft.ts';

const UNITS = [
  { id: 'each', name: 'Each' },
  { id: 'kg', name: 'Per kg' },
  { id: 'lb', name: 'Per lb' },
];
// Marks the select as one that has no empty choice.
const isChosen = Object.assign(() => undefined, { isRequired: true });

const validateWeight =
  (unit: string) =>
  (typed: string): string | undefined =>
    !typed.trim() || Number(readWeight(typed, unit)) < 1000
      ? undefined
      : 'Enter a weight from 0.001 to 999.999.';

/** A variant's SKU, what its price is for, and the taxes on it. */
export function PricingFields({ index }: { index: number }): ReactElement | null {
  const source = `variants.${index}` as const;
  const variant = useWatch<Draft, typeof source>({ name: source }) as
    | Draft['variants'][number]
    | undefined;
  const hasTaxes = Boolean(useSettings().data?.taxes.length);
  if (!variant) return null;
  const { price, price_unit, hasOwnTaxes } = variant;
  const perKg = price_unit === 'lb' && price.trim() && perKilogram(parseAmount(price));
  const endAdornment = <InputAdornment position="end">{price_unit}</InputAdornment>;
  const weighed = 'The order starts from this weight, until staff weigh it.';
  return (
    <Box sx={{ gridArea: 'pricing', display: 'flex', flexWrap: 'wrap', gap: 1 }}>
      <Text
        source={`${source}.sku`}
        label="Variant SKU"
        maxLength={100}
        sx={{ flex: '1 1 8rem', maxWidth: '14rem' }}
      />
      <SelectInput
        source={`${source}.price_unit`}
        label="Priced"
        choices={UNITS}
        validate={isChosen}
        sx={{ m: 0, width: '8rem', minWidth: 0 }}
      />
      {price_unit !== 'each' && (
        <TextInput
          source={`${source}.nominal_weight`}
          label="Usual weight of one"
          placeholder="1"
          parse={(typed: string) => typed}
          validate={validateWeight(price_unit)}
          slotProps={{
            input: { endAdornment },
            inputLabel: { shrink: true },
            htmlInput: { inputMode: 'decimal' },
          }}
          sx={{ width: '11rem' }}
        />
      )}
      {price_unit !== 'each' && (
        <Box sx={{ width: '100%' }}>
          <Soft>{perKg ? `The price comes to ${perKg}. ${weighed}` : weighed}</Soft>
        </Box>
      )}
      <VariantStockroomFields source={source} />
      {hasTaxes && (
        <BooleanInput source={`${source}.hasOwnTaxes`} label="Its own taxes" sx={{ ml: 1 }} />
      )}
      {hasOwnTaxes && (
        <TaxesInput source={`${source}.tax_codes`} helperText="In place of the product's." />
      )}
    </Box>
  );
}
