import { LANGUAGES, msg, wallClock } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Database, Queryable } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import { parsePhoneNumbers } from '../../lib/contacts.ts';
import { toPictureUrls } from '../../lib/pictures.ts';

/** As the API gives them, but for the logo, which is the name of a stored picture. */
export type Settings = Omit<Schemas['Settings'], 'logo'> & { logo_picture: string | null };

const USUAL_HOURS = { opens: '11:00', closes: '19:30' };

const USUAL_WINDOWS = [
  { starts: '11:00', ends: '14:00' },
  { starts: '14:00', ends: '16:00' },
  { starts: '16:00', ends: null },
];

/** What is stored. The rest of the answer follows from it. */
export type ShopSettings = Omit<Settings, 'is_fee_taxed' | 'dial'>;

export const DEFAULT_SETTINGS: ShopSettings = {
  shop_name: 'Asswad Grocery',
  logo_picture: null,
  announcement: '',
  price_visibility: 'hidden',
  delivery_fee: '4.00',
  free_delivery_over: '74.00',
  currency: 'USD',
  time_zone: 'America/Toronto',
  opening_hours: {
    monday: USUAL_HOURS,
    tuesday: null,
    wednesday: USUAL_HOURS,
    thursday: USUAL_HOURS,
    friday: USUAL_HOURS,
    saturday: USUAL_HOURS,
    sunday: { opens: '11:00', closes: '18:00' },
  },
  delivery_days: null,
  same_day_cutoff: '14:00',
  delivery_windows: USUAL_WINDOWS,
  closed_dates: [],
  window_capacity: null,
  postal_prefixes: [],
  province: '',
  taxes: [],
  tax_number: '',
  fee_tax: 'none',
  policies: [],
  phone: '',
  email: '',
  address: '',
  halal_certifier: '',
  social_links: [],
  about_figures: [
    { value: '500+', label: msg('Farm products') },
    { value: '50K+', label: msg('Happy customers') },
    { value: '120+', label: msg('Local partners') },
  ],
  product_highlights: [
    msg('100% Halal'),
    msg('Packed by hand in our family shop'),
    msg('Pay cash at the door'),
  ],
  ordering_paused: false,
  pause_message: msg('We are not taking orders right now. Please come back soon.'),
  low_stock_at: 5,
  cutting_enabled: false,
  halal_enabled: false,
  owing_enabled: false,
  pickup_enabled: false,
  pickup_windows: USUAL_WINDOWS,
  pickup_capacity: null,
  minimum_order: '0.00',
  payment_methods: ['cash'],
  etransfer_email: '',
  specials_enabled: false,
  occasions_enabled: false,
  dated_hours: [],
  location: null,
  team_enabled: false,
  requires_second_factor: false,
  stockroom_enabled: false,
  scale_pattern: '',
  scale_unit: 'kg',
  languages: ['en'],
};

const selectSettings = prepared((db) => db.selectFrom('settings').selectAll());

export async function readSavedSettings(db: Queryable): Promise<Partial<ShopSettings>> {
  const rows = await selectSettings(db);
  return Object.fromEntries(
    rows.map(({ name, value }): [string, unknown] => [name, JSON.parse(value)]),
  );
}

export async function readSettings(db: Queryable): Promise<Settings> {
  const settings: ShopSettings = Object.assign({}, DEFAULT_SETTINGS, await readSavedSettings(db));
  return Object.assign(settings, {
    is_fee_taxed: settings.fee_tax === 'all',
    dial: parsePhoneNumbers(settings.phone),
    languages: LANGUAGES.filter((each) => each === 'en' || settings.languages.includes(each)),
  });
}

export function toSettingsJson(
  { logo_picture, ...settings }: Settings,
  apiUrl: string,
): Schemas['Settings'] {
  return { ...settings, logo: logo_picture && toPictureUrls(logo_picture, apiUrl).url };
}

export async function shopToday({ db }: { db: Database }): Promise<string> {
  return wallClock(db.clock(), (await readSettings(db.read)).time_zone).date;
}

export async function writeSettings(db: Queryable, change: Partial<ShopSettings>): Promise<void> {
  for (const [name, setting] of Object.entries<unknown>(change)) {
    if (setting === undefined) continue;
    const value = JSON.stringify(setting);
    await db
      .insertInto('settings')
      .values({ name, value })
      .onConflict((clash) => clash.column('name').doUpdateSet({ value }))
      .execute();
  }
}
