import type { ReactElement } from 'react';
import { BooleanInput, CheckboxGroupInput, required } from 'react-admin';
import { Text } from '../../ui/inputs.tsx';
import { Section, type SectionProps } from './Section.tsx';

const METHODS = [
  { id: 'cash', name: 'Cash' },
  { id: 'card', name: 'Card, on the shop’s own terminal' },
  { id: 'etransfer', name: 'Interac e-Transfer' },
];
const hasOne = required('Offer at least one way.');

export function PaymentsSection({ settings }: SectionProps): ReactElement {
  const { payment_methods, etransfer_email, owing_enabled } = settings;
  return (
    <Section
      id="payments"
      title="Ways to pay"
      hint="The shop takes no card numbers. Staff can always record cash."
      values={{ payment_methods, etransfer_email, owing_enabled }}
      toChange={(typed) => typed}
    >
      <CheckboxGroupInput
        source="payment_methods"
        label="Shoppers can choose"
        row={false}
        choices={METHODS}
        validate={hasOne}
      />
      <Text
        source="etransfer_email"
        label="Address for e-Transfers"
        type="email"
        maxLength={254}
        helperText={settings.email && `Leave it empty for ${settings.email}.`}
      />
      <BooleanInput
        source="owing_enabled"
        label="Keep a list of who owes, and let chosen customers buy on account"
        helperText="You choose them on each customer’s page."
      />
    </Section>
  );
}
