import type { ReactElement } from 'react';
import type { Form } from '../../lib/form.ts';
import { Field } from '../../ui/Field.tsx';
import { Panel } from '../../ui/Panel.tsx';
import type { DeliveryDetails } from './delivery-details.ts';

export function DeliveryFields({ form }: { form: Form<DeliveryDetails> }): ReactElement {
  return (
    <Panel title="Delivery Information">
      <Field
        label="Full Name"
        required
        autoComplete="name"
        maxLength={400}
        {...form.field('name')}
      />
      <Field
        label="Phone Number"
        required
        type="tel"
        autoComplete="tel"
        maxLength={50}
        {...form.field('contact_number')}
      />
      <Field
        label="Email Address"
        required
        type="email"
        autoComplete="email"
        maxLength={254}
        hint="Your prices and delivery details are sent here."
        {...form.field('email')}
      />
      <Field
        label="Delivery Address"
        required
        rows={3}
        autoComplete="street-address"
        maxLength={1000}
        {...form.field('shipping_address')}
      />
      <Field
        label="Note for the driver (optional)"
        rows={2}
        maxLength={1000}
        {...form.field('note')}
      />
    </Panel>
  );
}
