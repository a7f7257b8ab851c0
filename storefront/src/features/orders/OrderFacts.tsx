import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { Facts } from '../../ui/Facts.tsx';

export function OrderFacts({ order }: { order: Order }): ReactElement {
  return (
    <Facts
      facts={{
        'Deliver to': `${order.customer_name}\n${order.shipping_address}`,
        Contact: `${order.contact_number}\n${order.customer_email}`,
        'Note for the driver': order.note,
        'Tracking number': order.tracking_number,
        Payment: order.payment_method,
      }}
    />
  );
}
