import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { pickupOf } from '../support/counter.ts';
import { catalogue } from '../support/imports.ts';
import { line } from '../support/records.ts';
import { configure, readOrder, refusalOf } from '../support/shop-day.ts';
import { shopForThisTest } from '../support/shop.ts';

test('one switch shows the counter on the sample shop, and takes back what the owner has not changed', async () => {
  const shop = await shopForThisTest({ SAMPLE_DATA: '1' });
  const { owner } = shop;
  const show = (is_on: boolean) => owner.put('/api/setup/sample/counter/', { is_on });
  const read = (path: string) => ok(owner.get(path));
  const before = { settings: await read('/api/settings/'), products: await catalogue(shop) };
  const shown = await Promise.all([ok(show(true)), ok(show(true))]);
  expect(shown).toMatchObject([{ has_sample_counter: true }, { has_sample_counter: true }]);
  const goats = (await catalogue(shop)).filter(({ name }) => name === 'Goat');
  expect(goats).toMatchObject([{ is_sample: true, halal: { slaughter: 'hand' } }]);
  const order = await ok(
    shop.guest.post('/place_order/', { ...pickupOf(line(goats[0])), pay_by: 'etransfer' }),
  );
  expect(order.items[0].choices.map(({ name }: any) => name)).toEqual([
    'Curry cut',
    'Some fat',
    'One bag',
  ]);

  await configure(shop, { etransfer_email: 'own@example.com' });
  await ok(show(false));
  expect(await read('/api/settings/')).toEqual({
    ...before.settings,
    etransfer_email: 'own@example.com',
    payment_methods: ['cash', 'card', 'etransfer'],
  });
  expect(await catalogue(shop)).toEqual(before.products);
  expect((await readOrder(shop, order)).items[0].choices).toEqual(order.items[0].choices);

  await ok(show(true));
  await configure(shop, { pickup_capacity: 5 });
  await ok(owner.delete('/api/setup/sample/'));
  expect(await read('/product/option-groups/')).toEqual([]);
  expect(await read('/api/settings/')).toMatchObject({
    pickup_enabled: true,
    halal_enabled: false,
  });
  expect(await refusalOf(show(true))).toBe('is_on');
});
