import { Banknote, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { Panel } from '../../ui/Panel.tsx';
import styles from './PaymentPanel.module.css';

export function PaymentPanel(): ReactElement {
  return (
    <Panel title="Payment">
      <div className={styles.method}>
        <Banknote size={28} strokeWidth={1.5} />
        <p>
          <strong>Cash on Delivery</strong> <span>Pay when you receive your order</span>
        </p>
      </div>
      <div className={styles.notes}>
        <p>We accept cash payments upon delivery of your groceries.</p>
        <p>
          <Lock size={14} /> Secure checkout
        </p>
      </div>
    </Panel>
  );
}
