import type { ReactElement } from 'react';
import { RadioButtonGroupInput, SelectInput } from 'react-admin';
import { parseAmount } from '../../lib/amounts.ts';
import { Amount, isRequired } from '../../ui/inputs.tsx';
import { Columns } from '../../ui/Row.tsx';
import { Section, type SectionProps } from './Section.tsx';

const VISIBILITIES = [
  { id: 'hidden', name: 'Once they have ordered' },
  { id: 'checkout', name: 'At checkout, before they confirm' },
  { id: 'full', name: 'Everywhere in the shop' },
];
const CURRENCIES = [
  { id: 'CAD', name: 'Canadian dollars' },
  { id: 'USD', name: 'US dollars' },
];

export function PricesSection({ settings }: SectionProps): ReactElement {
  const { price_visibility, currency, delivery_fee, free_delivery_over } = settings;
  return (
    <Section
      id="prices"
      title="Prices and fee"
      hint="Orders already placed keep their amounts."
      values={{ price_visibility, currency, delivery_fee, free_delivery_over }}
      toChange={(typed) => ({
        ...typed,
        delivery_fee: parseAmount(typed.delivery_fee),
        free_delivery_over: parseAmount(typed.free_delivery_over),
      })}
    >
      <RadioButtonGroupInput
        source="price_visibility"
        label="Shoppers see prices"
        row={false}
        choices={VISIBILITIES}
        helperText="Some provinces ask online shops to show an itemised total before the shopper confirms."
      />
      <Columns widths={[1, 1, 1]}>
        <SelectInput
          source="currency"
          label="Currency"
          sx={{ m: 0 }}
          choices={CURRENCIES}
          validate={isRequired}
        />
        <Amount source="delivery_fee" label="Delivery fee" validate={isRequired} />
        <Amount source="free_delivery_over" label="Free delivery over" validate={isRequired} />
      </Columns>
    </Section>
  );
}
