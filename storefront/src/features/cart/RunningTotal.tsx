// Only a shop that shows its prices loads this.
import { formatCents, formatMoney, t, toCents } from '@asswad/domain';
import type { Quote, Settings } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { rich } from '../../lib/rich-text.tsx';
import { useSettings } from '../../lib/use-settings.ts';
import styles from './CartLines.module.css';
import { useCheckedCart } from './use-checked-cart.ts';

/** Nothing where delivery is always free. A subtotal has to be above the amount, by a cent. */
function describeDelivery({ subtotal }: Quote, settings: Settings | undefined): string | undefined {
  if (!settings || toCents(settings.delivery_fee) === 0) return undefined;
  const left = toCents(settings.free_delivery_over) + 1 - toCents(subtotal);
  return left > 0
    ? t('{amount} more for free delivery', { amount: formatCents(left) })
    : t('Delivery is free');
}

export function FreeDelivery({ quote }: { quote: Quote }): ReactElement | null {
  const settings = useSettings();
  const text = describeDelivery(quote, settings);
  if (!text) return null;
  return (
    <p className={styles.freeDelivery}>
      {text}
      <progress aria-hidden value={quote.subtotal} max={settings?.free_delivery_over} />
    </p>
  );
}

/** What the groceries come to so far, for the way to the cart. */
export default function RunningTotal(): ReactElement | null {
  const [{ quote }, settings] = [useCheckedCart(['full']), useSettings()];
  if (!quote) return null;
  const amount = <strong>{formatMoney(quote.subtotal)}</strong>;
  return (
    <>
      {' '}
      · {quote.is_estimate ? rich('about {amount}', { amount }) : amount}{' '}
      <small>{describeDelivery(quote, settings)}</small>
    </>
  );
}
