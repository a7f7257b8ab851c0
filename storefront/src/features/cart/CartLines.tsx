import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { MOST_OF_ONE } from '../../lib/stock.ts';
import { keyOf, variantNameOf, type CartLine } from '../../stores/cart-line.ts';
import { setQuantity } from '../../stores/cart.ts';
import { Button } from '../../ui/Button.tsx';
import { ItemRow } from '../../ui/ItemRow.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import styles from './CartLines.module.css';

export function CartLines({ lines }: { lines: CartLine[] }): ReactElement {
  return (
    <ul>
      {lines.map((line) => (
        <ItemRow
          key={keyOf(line)}
          large
          name={line.name}
          image={line.image}
          variant={variantNameOf(line)}
          to={`/productpage/${line.id}`}
        >
          <div className={styles.controls}>
            <Stepper
              name={line.name}
              value={line.quantity}
              max={MOST_OF_ONE}
              onChange={(quantity) => setQuantity(line, quantity)}
            />
            <Button
              tone="quiet"
              className={styles.remove}
              aria-label={`Remove ${line.name}`}
              onClick={() => setQuantity(line, 0)}
            >
              <Trash2 size={16} /> Remove
            </Button>
          </div>
        </ItemRow>
      ))}
    </ul>
  );
}
