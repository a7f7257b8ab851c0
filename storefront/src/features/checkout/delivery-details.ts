import type { NewOrder } from '@asswad/sdk';
import { emailError, required, type Errors } from '../../lib/form.ts';
import { fieldsOf, stored } from '../../lib/storage.ts';

export type DeliveryDetails = Required<Omit<NewOrder, 'order_items'>>;

export const NO_DETAILS: DeliveryDetails = {
  name: '',
  contact_number: '',
  email: '',
  shipping_address: '',
  note: '',
};

/** What has been typed, kept through a reload but not beyond the tab. */
export const typedDetails = stored(
  'checkout_form',
  (found): Partial<DeliveryDetails> =>
    Object.fromEntries(
      Object.entries(fieldsOf(found)).filter(
        ([name, value]) => name in NO_DETAILS && typeof value === 'string',
      ),
    ),
  'sessionStorage',
);

export function checkDetails(details: DeliveryDetails): Errors<DeliveryDetails> {
  return {
    name: required(details.name, 'Full name'),
    contact_number: required(details.contact_number, 'Phone number'),
    email: emailError(details.email),
    shipping_address: required(details.shipping_address, 'Delivery address'),
  };
}
