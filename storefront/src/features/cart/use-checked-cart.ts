import { unwrap, type Quote } from '@asswad/sdk';
import { useQuery } from '@tanstack/react-query';
import { shop } from '../../lib/api.ts';
import { productsByIdQuery, settingsQuery } from '../../lib/public-queries.ts';
import { orderItemsOf } from '../../stores/cart-line.ts';
import { useCart } from '../../stores/cart.ts';
import { checkCart, type CheckedLine } from './check-cart.ts';

export interface CheckedCart {
  lines: CheckedLine[];
  /** The amounts of the lines that can be had, where this screen shows prices. */
  quote: Quote | undefined;
  /** `ready` also where no prices are shown. */
  pricing: 'ready' | 'loading' | 'failed';
  recheck: () => void;
}

/** The cart as the catalogue stands now. `showsPricesIn` are the modes in which this screen has prices. */
export function useCheckedCart(showsPricesIn: string[]): CheckedCart {
  const stored = useCart((cart) => cart.lines);
  const ids = stored.map(({ id }) => id);
  const catalogue = useQuery({
    ...productsByIdQuery(ids),
    staleTime: 0,
    gcTime: 0,
    enabled: ids.length > 0,
  });
  const settings = useQuery(settingsQuery);
  const lines = checkCart(stored, catalogue.data?.rows);

  const order_items = orderItemsOf(
    lines.filter(({ available }) => available > 0).map(({ line }) => line),
  );
  const wantsQuote =
    showsPricesIn.includes(settings.data?.price_visibility ?? '') && order_items.length > 0;
  const quote = useQuery({
    queryKey: ['quote', order_items],
    queryFn: () => unwrap(shop().guest.POST('/orders/quote/', { body: { order_items } })),
    // A line that is gone would have the whole quote refused, so the check comes first.
    enabled: wantsQuote && !catalogue.isPending,
    staleTime: 0,
    gcTime: 0,
  });

  const awaited = settings.data ? wantsQuote && quote : settings;
  const hasFailed = awaited && awaited.isError;
  return {
    lines,
    quote: wantsQuote && !hasFailed ? quote.data : undefined,
    pricing: hasFailed ? 'failed' : awaited && awaited.isPending ? 'loading' : 'ready',
    recheck(): void {
      for (const each of [catalogue, settings, ...(wantsQuote ? [quote] : [])]) void each.refetch();
    },
  };
}
