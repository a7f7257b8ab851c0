import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { CartLine } from '../../stores/cart-line.ts';
import { setQuantity } from '../../stores/cart.ts';
import { Button } from '../../ui/Button.tsx';
import styles from './CartLines.module.css';

export function RemoveButton({ line }: { line: CartLine }): ReactElement {
  return (
    <Button
      tone="quiet"
      className={styles.remove}
      aria-label={`Remove ${line.name}`}
      onClick={() => setQuantity(line, 0)}
    >
      <Trash2 size={16} /> Remove
    </Button>
  );
}
