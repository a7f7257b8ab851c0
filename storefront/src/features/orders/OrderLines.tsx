import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { dollars } from '../../lib/format.ts';
import { Amounts } from '../../ui/Amounts.tsx';
import { ItemRow } from '../../ui/ItemRow.tsx';

export function OrderLines({ order }: { order: Order }): ReactElement {
  return (
    <>
      <ul>
        {order.items.map(({ id, name, image, variant_name, quantity, price, line_total }) => (
          <ItemRow
            key={id}
            name={name}
            image={image}
            variant={variant_name}
            detail={price === null ? `Quantity ${quantity}` : `${quantity} × ${dollars(price)}`}
            end={line_total === null ? 'To be priced' : dollars(line_total)}
          />
        ))}
      </ul>
      <Amounts of={order} />
    </>
  );
}
