// What the back-office's tables of buttons share.
import { PASSWORD } from '../support/fixtures.ts';
import { dialog, moveTo, openOffice, press } from '../support/office.ts';
import { countOf, filled, type Trial } from './trials.ts';

/** Opens a screen, by way of one that asks for little, and presses these buttons. */
export async function at({ page, shop, n }: Trial, path: string, ...presses: string[]) {
  if (n === 1) await openOffice(page, shop, path);
  else {
    await moveTo(page, '/photos?anew');
    await page.getByRole('heading', { name: 'Add photos' }).waitFor();
    await moveTo(page, path);
  }
  for (const name of presses) await press(page, name);
  return page;
}
export const inDialog = (t: Trial, name: string, fields = {}) =>
  filled(dialog(t.page), fields, name);
export const listed = (path: string, isIt: (row: any, t: Trial) => unknown) => async (t: Trial) =>
  countOf(await t.shop.asOwner('GET', path), (row) => isIt(row, t));
export const isGone = (path: string) => async (t: Trial) =>
  (await listed(path, ({ id }) => id === t.it.id)(t)) === 0;
export const ready =
  (reach: (t: Trial) => Promise<unknown>, name: string, fields = {}) =>
  async (t: Trial) => (await reach(t), inDialog(t, name, fields));

export const order = ({ shop, it }: Trial) => shop.asOwner('GET', `/orders/${it.id}/`);
export const inHistory = (text: RegExp) => async (t: Trial) =>
  countOf((await order(t)).history, (entry) => text.test(entry.text));
export const change = (t: Trial, body: object) =>
  t.shop.asOwner('PATCH', `/orders/${t.it.id}/`, body);
export const atOrder =
  (...presses: string[]) =>
  (t: Trial) =>
    at(t, `/orders/${t.it.id}`, ...presses);
export const atPacking = (t: Trial) => at(t, `/orders/${t.it.id}/pack`);
export const after =
  (first: (t: Trial) => Promise<unknown>, then: (t: Trial) => Promise<any>) => async (t: Trial) => (
    await first(t),
    then(t)
  );
export async function pack({ shop, it }: Trial) {
  for (const { id, price_unit } of it.items)
    await shop.asOwner('PATCH', `/orders/${it.id}/items/${id}/`, {
      is_packed: true,
      ...(price_unit === 'lb' && { weight: '1' }),
    });
}
export const ship = after(pack, (t) => change(t, { status: 'shipped' }));
export const deliver = after(pack, (t) =>
  t.shop.asOwner('POST', `/orders/${t.it.id}/delivered/`, { amount: '50' }),
);
export const named = ({ n }: Trial) => `Sample ${n}x`;
export const make = (path: string, body: (t: Trial) => object) => async (t: Trial) =>
  (t.it = await t.shop.asOwner('POST', path, body(t)));
export const customer = make('/api/user/register/', (t) => ({
  username: `shopper${t.n}`,
  password: PASSWORD,
  email: `shopper${t.n}@example.com`,
  first_name: 'Sample',
  last_name: 'Shopper',
}));
