import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { DeliveryPromise } from './DeliveryPromise.tsx';
import styles from './ShopInfo.module.css';
import { useSettings } from './use-settings.ts';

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
