import { useEffect } from 'react';
import { settleOpenAttempt } from './send-order.ts';

/**
 * For the pages where a shopper looks to see whether an unanswered order went through. If it did,
 * it leaves the cart, so that it is not ordered again.
 */
export function useSettling(): void {
  useEffect(() => {
    // Should this fail, the checkout asks again before it sends anything.
    settleOpenAttempt().catch(() => undefined);
  }, []);
}
