// The steps of an order's day, from the window to the door.
import { ok, type Answer } from './client.ts';
import { newProduct, setStatus } from './records.ts';
import { shopForThisTest, type Shop } from './shop.ts';

type Order = { id: number; key: string; items: { id: number }[] };

/** A time of Monday, January 11, 2027, in the shop's zone. The shop is closed the day after. */
export const monday = (time: string) => `2027-01-11T${time}-05:00`;

export const configure = (shop: Shop, settings: object) =>
  ok(shop.owner.patch('/api/settings/', settings));

/** A shop whose clock stands at 8 on that Monday. */
export async function mondayShop(settings = {}, environment?: Record<string, string>) {
  const shop = await shopForThisTest(environment);
  await shop.setTime(monday('08:00'));
  await configure(shop, settings);
  return shop;
}

/** About 2 lb a piece, at 8.99 a pound. */
export const newBeef = (shop: Shop, fields = {}) =>
  newProduct(shop, {
    name: 'Beef',
    variants: [{ name: 'Ground', price: '8.99', price_unit: 'lb', nominal_weight: '2' }],
    ...fields,
  });

export const windowsOf = (shop: Shop): Promise<any[]> => ok(shop.guest.get('/delivery/windows/'));

export const readOrder = (shop: Shop, { id }: Order) => ok(shop.owner.get(`/orders/${id}/`));

/** What a guest can do with the order's key. */
export function asGuest({ guest }: Shop, { id, key }: Order) {
  const path = (part: string) => `/orders/${id}/${part}?key=${key}`;
  return {
    read: () => ok(guest.get(path(''))),
    setLines: (order_items: unknown[], more = {}) =>
      guest.put(path('items/'), { order_items, ...more }),
    move: (delivery_window: number, more = {}) =>
      guest.put(path('window/'), { delivery_window, ...more }),
    cancel: () => guest.post(path('cancel/')),
    invoice: (number?: number) => guest.get(path('invoice/') + (number ? `&number=${number}` : '')),
  };
}

export const pack = (shop: Shop, order: Order, index: number, change: object) =>
  shop.owner.patch(`/orders/${order.id}/items/${order.items[index].id}/`, change);

export const substitute = (shop: Shop, order: Order, index: number, line: object) =>
  shop.owner.post(`/orders/${order.id}/items/${order.items[index].id}/substitute/`, line);

export const amend = (shop: Shop, { id }: Order, change: object) =>
  shop.owner.patch(`/orders/${id}/`, change);

export const ship = (shop: Shop, order: Order) => ok(setStatus(shop, order, 'shipped'));

export const pay = (shop: Shop, { id }: Order, amount: string, more = {}) =>
  shop.owner.post(`/orders/${id}/payments/`, { amount, ...more });

export const deliver = (shop: Shop, { id }: Order, amount: string, more = {}) =>
  shop.owner.post(`/orders/${id}/delivered/`, { amount, ...more });

export const storyOf = (order: { history: { text: string }[] }) =>
  order.history.map(({ text }) => text);

/** The code of a 409, the fields of a 400, or else the status. */
export async function refusalOf(call: Promise<Answer>) {
  const { status, body } = await call;
  return status === 409 ? body.code : status === 400 ? Object.keys(body).join() : status;
}
