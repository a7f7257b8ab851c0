import { t } from '@asswad/domain';
import { Suspense, type ReactElement } from 'react';
import { formatItems } from '../../lib/format.ts';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { useSettings } from '../../lib/use-settings.ts';
import { countPieces, useCart } from '../../stores/cart.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import styles from './CartShortcut.module.css';

const RunningTotal = lazyExtra(() => import('./RunningTotal.tsx'));

/** The way to the cart follows the shopper down the shelves. A desktop has it only for the total. */
export function CartShortcut(): ReactElement | null {
  const count = useCart((cart) => countPieces(cart.lines));
  const showsPrices = useSettings()?.price_visibility === 'full';
  if (count === 0) return null;
  return (
    <ButtonLink wide tone="accent" to="/cart" className={styles.shortcut} data-priced={showsPrices}>
      {t('Go to cart')}{' '}
      <span>
        {formatItems(count)}
        <Suspense>{showsPrices && <RunningTotal />}</Suspense>
      </span>
    </ButtonLink>
  );
}
