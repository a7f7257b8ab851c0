import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { dollars } from '../lib/format.ts';
import styles from './Amounts.module.css';

type Sums = Pick<Order, 'subtotal' | 'shipping_fee' | 'discount' | 'total_amount' | 'is_estimate'>;

/** The sums under an order's lines. A fee or discount of nothing is left out. */
export function Amounts({ of }: { of: Sums }): ReactElement {
  const { subtotal, shipping_fee, discount, total_amount, is_estimate } = of;
  const rows = [
    ['Subtotal', dollars(subtotal)],
    ...(shipping_fee === '0.00' ? [] : [['Delivery fee', dollars(shipping_fee)]]),
    ...(discount === '0.00' ? [] : [['Discount', `−${dollars(discount)}`]]),
    [is_estimate ? 'Estimated total' : 'Total', dollars(total_amount)],
  ];
  return (
    <div className={styles.amounts}>
      <dl>
        {rows.map(([label, amount]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{amount}</dd>
          </div>
        ))}
      </dl>
      {is_estimate && <p>Some items have no price yet, so the total leaves them out for now.</p>}
    </div>
  );
}
