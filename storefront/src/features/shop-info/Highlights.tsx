import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { useSettings } from '../../lib/use-settings.ts';
import { DeliveryPromise } from './DeliveryPromise.tsx';
import styles from './ShopInfo.module.css';

export function Highlights(): ReactElement {
  return (
    <div className={styles.highlights}>
      <DeliveryPromise />
      <ul>
        {useSettings()?.product_highlights.map((text, index) => (
          <li key={index}>
            <Check size={20} /> <bdi>{text}</bdi>
          </li>
        ))}
      </ul>
    </div>
  );
}
