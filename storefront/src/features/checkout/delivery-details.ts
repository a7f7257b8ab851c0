import type { NewOrder, User } from '@asswad/sdk';
import { emailError, required, type Errors } from '../../lib/form.ts';
import { fullNameOf } from '../../lib/format.ts';

export type DeliveryDetails = Record<Exclude<keyof NewOrder, 'order_items'>, string>;

export function detailsOf(user: User | null): DeliveryDetails {
  return {
    name: user ? fullNameOf(user) : '',
    contact_number: user?.phone_number ?? '',
    email: user?.email ?? '',
    shipping_address: user?.address ?? '',
    note: '',
  };
}

export function checkDetails(details: DeliveryDetails): Errors<DeliveryDetails> {
  return {
    name: required(details.name, 'Full name is required'),
    contact_number: required(details.contact_number, 'Phone number is required'),
    email: emailError(details.email),
    shipping_address: required(details.shipping_address, 'Delivery address is required'),
  };
}
