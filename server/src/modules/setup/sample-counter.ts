// The sample shop's butcher's counter. What it changes is noted, so that all of it can be taken back.
import { WEEKDAYS } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { isDeepStrictEqual } from 'node:util';
import type { Queryable, Trx } from '../../db/database.ts';
import { acquireLock, withLock } from '../../db/locks.ts';
import { readState, writeState } from '../../db/server-state.ts';
import { countRows } from '../../db/sums.ts';
import { badField, throwIfInvalid } from '../../lib/http-errors.ts';
import { HAS_HALAL_FACTS, toHalalColumns } from '../catalog/halal-facts.ts';
import { createOptionGroup, deleteOptionGroup } from '../catalog/manage-options.ts';
import { insertProduct } from '../catalog/manage-products.ts';
import type { Context } from '../context.ts';
import {
  readSavedSettings,
  readSettings,
  writeSettings,
  type ShopSettings,
} from '../settings/settings.ts';
import { hasAccounts, validateSettings } from '../settings/update-settings.ts';

const STATE = 'sample_counter';
const NOT_FRIDAY = WEEKDAYS.filter((day) => day !== 'friday');

/** Friday has no window around the midday prayer. */
const WINDOWS: ShopSettings['delivery_windows'] = [
  { starts: '11:00', ends: '14:00', days: NOT_FRIDAY },
  { starts: '11:00', ends: '12:30', days: ['friday'] },
  { starts: '14:00', ends: '16:00', days: NOT_FRIDAY },
  { starts: '15:00', ends: '16:00', days: ['friday'] },
  { starts: '16:00', ends: null },
];

const SETTINGS = {
  cutting_enabled: true,
  halal_enabled: true,
  owing_enabled: true,
  pickup_enabled: true,
  pickup_windows: WINDOWS,
  delivery_windows: WINDOWS,
  payment_methods: ['cash', 'card', 'etransfer'],
  etransfer_email: 'payments@example.com',
} satisfies Partial<ShopSettings>;

const GOAT = {
  name: 'Goat',
  description: 'On the bone, cut the way you ask.',
  stock_quantity: 80,
  variants: [{ name: 'About 1 lb', price: '10.99', price_unit: 'lb', nominal_weight: '1' }],
} satisfies Omit<Schemas['NewProduct'], 'category'>;

const RED_MEAT = ['Goat', 'Lamb Shoulder'];
const POULTRY = ['Chicken Drumsticks', 'Whole Chicken'];
const named = (...names: string[]): { name: string }[] => names.map((name) => ({ name }));

const GROUPS: (Omit<Schemas['NewOptionGroup'], 'products'> & { of: string[] })[] = [
  {
    name: 'Cut',
    kind: 'one',
    of: RED_MEAT,
    choices: [...named('Curry cut', 'Biryani cut', 'Chops'), { name: 'Boneless', fee: '1.50' }],
  },
  { name: 'Skin', kind: 'one', of: POULTRY, choices: named('Skin on', 'Skin off') },
  { name: 'Fat', kind: 'one', of: RED_MEAT, choices: named('Some fat', 'No fat') },
  {
    name: 'Packing',
    kind: 'one',
    of: [...RED_MEAT, ...POULTRY, 'Lean Ground Beef', 'Goat, Curry Cut'],
    choices: [
      { name: 'One bag', bags: 1 },
      { name: 'Two bags', bags: 2 },
    ],
  },
  {
    name: 'Marinade',
    kind: 'any',
    of: [...RED_MEAT, ...POULTRY],
    choices: [{ name: 'Tandoori', fee: '1.00' }],
  },
];

/** No certifier is named, since any name would be a claim. */
const FACTS: [string[], Schemas['HalalChange']][] = [
  [
    [...RED_MEAT, 'Goat, Curry Cut', 'Lamb Shanks', 'Whole Chicken'],
    { slaughter: 'hand', stunned: false, origin: 'Sample Farm' },
  ],
  [['Chicken Drumsticks'], { slaughter: 'machine', stunned: true, origin: 'Sample Farm' }],
];

export const hasSampleCounter = async (db: Queryable): Promise<boolean> =>
  Boolean(await readState(db, STATE));

async function addCounter(trx: Trx): Promise<void> {
  const samples = trx.selectFrom('products').where('is_sample', '=', 1);
  const meat = await samples
    .select('category_id')
    .where('name', 'in', [...RED_MEAT, ...POULTRY])
    .executeTakeFirst();
  if (!meat)
    throw badField(
      'is_on',
      'not_found',
      'The sample shop’s meat is gone, so there is nothing to show it on.',
    );
  await insertProduct(trx, { ...GOAT, category: meat.category_id }, { is_sample: 1 });
  for (const { of, ...group } of GROUPS) {
    const products = await samples.select('id').where('name', 'in', of).execute();
    await createOptionGroup(trx, { ...group, products: products.map(({ id }) => id) }, 1);
  }
  for (const [names, facts] of FACTS)
    await trx
      .updateTable('products')
      .set(toHalalColumns(facts))
      .where('is_sample', '=', 1)
      .where('name', 'in', names)
      .execute();
  const saved = await readSavedSettings(trx);
  // The owner's own windows and address for transfers stay.
  const wanted = Object.entries(SETTINGS).filter(
    ([name]) => name.endsWith('_enabled') || !(name in saved),
  );
  await writeState(
    trx,
    STATE,
    JSON.stringify(wanted.map(([name]) => [name, (Reflect.get(saved, name) as unknown) ?? null])),
  );
  await writeSettings(trx, Object.fromEntries(wanted));
  throwIfInvalid(await validateSettings(trx, {}));
}

/** Those that the owner has made their own. */
async function findPartsInUse(trx: Trx): Promise<Partial<Record<keyof typeof SETTINGS, boolean>>> {
  const { etransfer_email, pickup_capacity, pickup_windows } = await readSettings(trx);
  const facts = await countRows(
    trx.selectFrom('products').where(HAS_HALAL_FACTS).where('is_sample', '=', 0),
  );
  return {
    cutting_enabled: (await countRows(trx.selectFrom('option_groups'))) > 0,
    halal_enabled: facts + (await countRows(trx.selectFrom('certificates'))) > 0,
    owing_enabled: await hasAccounts(trx),
    pickup_enabled: pickup_capacity !== null || !isDeepStrictEqual(pickup_windows, WINDOWS),
    payment_methods: etransfer_email !== SETTINGS.etransfer_email,
  };
}

/** Call it under the locks of the settings and the catalogue. What staff have changed since stays. */
export async function removeCounter(trx: Trx): Promise<void> {
  const state = await readState(trx, STATE);
  if (!state) return;
  for (const { id } of await trx
    .selectFrom('option_groups')
    .select('id')
    .where('is_sample', '=', 1)
    .execute())
    await deleteOptionGroup(trx, id);
  await trx
    .deleteFrom('products')
    .where('is_sample', '=', 1)
    .where('name', '=', GOAT.name)
    .execute();
  await trx
    .updateTable('products')
    .set(toHalalColumns(null))
    .where('origin', '=', 'Sample Farm')
    .execute();
  const inUse = await findPartsInUse(trx);
  for (const [name, before] of JSON.parse(state) as [keyof typeof SETTINGS, unknown][]) {
    if (before === true || inUse[name]) continue;
    await trx
      .deleteFrom('settings')
      .where('name', '=', name)
      .where('value', '=', JSON.stringify(SETTINGS[name]))
      .execute();
  }
  await writeState(trx, STATE, '');
}

export function setSampleCounter({ db }: Context, isOn: boolean): Promise<void> {
  return withLock(db, 'settings', async (trx) => {
    await acquireLock(trx, 'catalog');
    if (isOn !== (await hasSampleCounter(trx))) await (isOn ? addCounter : removeCounter)(trx);
  });
}
