import { unwrap, type NewOrder, type Product, type Quote } from '@asswad/sdk';
import { useEffect } from 'react';
import { shop } from '../../lib/api.ts';
import { fetchProducts, settingsQuery } from '../../lib/public-queries.ts';
import { ALWAYS_FRESH, useQuery, type Query } from '../../lib/use-query.ts';
import { cartLineKey, toOrderItems } from '../../stores/cart-line.ts';
import { replaceLine, useCart } from '../../stores/cart.ts';
import { checkCart, type CheckedLine } from './check-cart.ts';

export interface CheckedCart {
  lines: CheckedLine[];
  /** Whether the catalogue has answered for these lines. */
  isChecked: boolean;
  /** The amounts of the lines that can be had, where this screen shows prices. */
  quote: Quote | undefined;
  /** `ready` also where no prices are shown. */
  pricing: 'ready' | 'loading' | 'failed';
  /** Asks for the total again, and tells whether it is still the one on show. */
  totalStillHolds: () => Promise<boolean>;
  recheck: () => void;
}

const catalogueQuery = (ids: number[]): Query<{ ids: number[]; products: Product[] }> => ({
  key: ['cart', ids],
  request: async () => ({ ids, products: await fetchProducts(ids) }),
});

const quoteQuery = (body: Pick<NewOrder, 'order_items' | 'fulfilment'>): Query<Quote> => ({
  key: ['quote', body],
  request: () => unwrap(shop().guest.POST('/orders/quote/', { body })),
});

/** The cart as the catalogue stands now. `showsPricesIn` are the modes in which this screen has prices. */
export function useCheckedCart(showsPricesIn: string[], fulfilment?: 'pickup'): CheckedCart {
  const stored = useCart((cart) => cart.lines);
  const ids = stored.map(({ id }) => id);
  // The last answer still holds for a cart that has only lost lines, so its marks do not flicker.
  const catalogue = useQuery(ids.length > 0 && catalogueQuery(ids), {
    ...ALWAYS_FRESH,
    keepPreviousData: true,
  });
  const products = ids.every((id) => catalogue.data?.ids.includes(id))
    ? catalogue.data?.products
    : undefined;
  const lines = checkCart(stored, products);
  // A line from before its product had choices is stored anew with the defaults that are shown.
  useEffect(() => {
    for (const [at, { line }] of lines.entries()) {
      const before = stored[at];
      if (before && cartLineKey(before) !== cartLineKey(line)) replaceLine(before, line);
    }
  });

  const settings = useQuery(settingsQuery);
  const items = toOrderItems(
    lines.filter(({ available }) => available > 0).map(({ line }) => line),
  );
  const wantsQuote =
    showsPricesIn.includes(settings.data?.price_visibility ?? '') && items.length > 0;
  // A line that is gone would have the whole quote refused, so the check comes first.
  const isChecked = products !== undefined || catalogue.error !== undefined;
  const quote = useQuery(
    wantsQuote && isChecked && quoteQuery({ order_items: items, fulfilment }),
    {
      ...ALWAYS_FRESH,
      keepPreviousData: true,
    },
  );

  const hasFailed = wantsQuote ? quote.error : !settings.data && settings.error;
  const isReady = wantsQuote ? isChecked && !quote.isLoading : settings.data;
  return {
    lines,
    isChecked: products !== undefined,
    // While the next is on its way, the last stays, so that the amounts do not blink.
    quote: wantsQuote && !hasFailed ? quote.data : undefined,
    pricing: hasFailed ? 'failed' : isReady ? 'ready' : 'loading',
    totalStillHolds: async () =>
      !wantsQuote ||
      (await quoteQuery({ order_items: items, fulfilment }).request()).total_amount ===
        quote.data?.total_amount,
    recheck(): void {
      for (const each of [catalogue, settings, quote]) each.retry();
    },
  };
}
