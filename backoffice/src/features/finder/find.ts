import { displayName, formatMoney, splitWords } from '@asswad/domain';
import { formatDelivery } from '../../entities/order/order-facts.ts';
import { priceSpan } from '../../entities/product/product-facts.ts';
import { capitalize } from '../../lib/format.ts';
import { listAddress } from '../../lib/list-address.ts';
import { api } from '../../providers/api.ts';

export interface Found {
  group: string;
  to: string;
  title: string;
  text?: string;
  /** What else it is found by. */
  words?: string;
}

const SHOWN = 5;
/** One more than is shown tells that there are more. */
const toQuery = (q: string): { filter: { q: string }; range: [number, number] } => ({
  filter: { q },
  range: [0, SHOWN],
});

function withWayToAll(found: Found[], list: string, q: string): Found[] {
  const more = found[SHOWN];
  return more
    ? [
        ...found.slice(0, SHOWN),
        { group: more.group, to: listAddress(list, { q }), title: `All ${list} that match` },
      ]
    : found;
}

export function findScreens(screens: Found[], q: string): Found[] {
  // A number or an address means a record.
  const wanted = /[\d@#]/.test(q) ? [] : splitWords(q);
  return screens.filter(({ title, text, words }) => {
    const all = [title, text, words].join(' ');
    // `email` finds e-mail.
    const own = splitWords(`${all} ${all.replaceAll('-', '')}`);
    return wanted.length > 0 && wanted.every((word) => own.some((each) => each.startsWith(word)));
  });
}

/** Each kind by the scope that it needs, and with the search that its own list has. */
export const RECORD_SEARCHES = {
  async 'orders:read'(q: string): Promise<Found[]> {
    const orders = await api.get('/orders/', { query: toQuery(q) });
    const found = orders.map((order) => ({
      group: 'Orders',
      to: `/orders/${order.id}`,
      title: `#${order.id} ${order.customer_name}`,
      text: `${capitalize(order.status)} · ${formatDelivery(order)} · ${formatMoney(order.total_amount)}`,
    }));
    return withWayToAll(found, 'orders', q);
  },
  async 'catalog:read'(q: string): Promise<Found[]> {
    const products = await api.get('/product/products/', {
      query: toQuery(q),
    });
    const found = products.map((product) => ({
      group: 'Products',
      to: `/products/${product.id}`,
      title: product.name,
      text: `${product.category_name} · ${priceSpan(product)}`,
    }));
    return withWayToAll(found, 'products', q);
  },
  async 'customers:read'(q: string): Promise<Found[]> {
    const users = await api.get('/api/users/', { query: toQuery(q) });
    const found = users.map((user) => ({
      group: 'Customers',
      to: `/customers/${user.id}`,
      title: displayName(user),
      text: [user.email, user.phone_number].filter(Boolean).join(' · '),
    }));
    return withWayToAll(found, 'customers', q);
  },
};
