// What specials make of the regular prices, which they never change.
import { fromOptionalCents, lessPercent, MAX_QUANTITY } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { sql, type Compilable } from 'kysely';
import type { Queryable } from '../../db/database.ts';
import { prepared } from '../../db/prepared.ts';
import type { Flag, Row } from '../../db/tables.ts';
import { cachedWallClock } from '../../lib/zoned-time.ts';
import { readSettings, type Settings } from '../settings/settings.ts';

export interface Offer
  extends Row<'special_items'>, Pick<Row<'specials'>, 'starts_on' | 'ends_on' | 'show_prices'> {
  special_name: string;
  name: string;
  variant_name: string | null;
  price_unit: Row<'variants'>['price_unit'];
  is_active: Flag;
  regular_price: number | null;
}

/** The day by which specials are looked up. Undefined while they are off, and then nothing is asked. */
export const getSpecialsDay = (settings: Settings, now: number): string | undefined =>
  settings.specials_enabled ? cachedWallClock(now, settings.time_zone).date : undefined;

interface OfferFilter {
  day?: string;
  products?: number[];
  specials?: number[];
}

function selectOffers(db: Queryable, { day, products, specials }: OfferFilter): Compilable<Offer> {
  let rows = db
    .selectFrom('specials')
    .innerJoin('special_items', 'special_id', 'specials.id')
    .innerJoin('products', 'products.id', 'special_items.product_id')
    .leftJoin('variants', 'variants.id', 'variant_id')
    .selectAll('special_items')
    .select((eb) => [
      'specials.name as special_name',
      'starts_on',
      'ends_on',
      'show_prices',
      'products.name',
      'is_active',
      'variants.name as variant_name',
      eb.fn.coalesce('price_unit', sql.lit('each' as const)).as('price_unit'),
      // A product that has been given variants since no longer sells at its own price.
      sql<number | null>`coalesce(variants.price, case when not exists
        (select 1 from variants where product_id = products.id) then products.price end)`.as(
        'regular_price',
      ),
    ]);
  if (day) rows = rows.where('starts_on', '<=', day).where('ends_on', '>=', day);
  if (products) rows = rows.where('products.id', 'in', [0, ...products]);
  if (specials) rows = rows.where('specials.id', 'in', [0, ...specials]);
  return rows.orderBy('special_items.id');
}

const withPrice = (row: Offer): Offer => ({
  ...row,
  price:
    row.percent && row.regular_price !== null
      ? lessPercent(row.regular_price, row.percent)
      : row.price,
});

/** Each with the price that its percentage comes to, in the order in which they were listed. */
export const loadOffers = async (
  db: Queryable,
  filter: Omit<OfferFilter, 'products'>,
): Promise<Offer[]> =>
  (await db.executeQuery(selectOffers(db, filter).compile())).rows.map(withPrice);

const selectOfProducts = prepared((db, day: string, ...products: number[]) =>
  selectOffers(db, { day, products }),
);

/** The same for some products, as every page of them asks. */
export const loadProductOffers = async (
  db: Queryable,
  day: string,
  ids: number[],
): Promise<Offer[]> => (await selectOfProducts(db, day, ...ids)).map(withPrice);

export const isLower = ({ price, regular_price }: Offer): boolean =>
  price !== null && regular_price !== null && price < regular_price;

/** Of those for one variant, or with null for the product itself, the one that holds. */
export const findLowest = (offers: Offer[], variantId: number | null): Offer | undefined =>
  offers
    .filter((offer) => offer.variant_id === variantId && isLower(offer))
    .sort(
      (a, b) =>
        Number(a.price) - Number(b.price) ||
        (b.max_quantity ?? MAX_QUANTITY) - (a.max_quantity ?? MAX_QUANTITY),
    )[0];

/** The lowest whose price a caller may see. Of a hidden one below it, only the limit shows. */
export const findShown = (
  offers: Offer[],
  variantId: number | null,
  showsPrices: boolean,
): Offer | undefined =>
  findLowest(
    offers.filter(({ show_prices }) => showsPrices || show_prices),
    variantId,
  );

export function toOfferJson(
  offers: Offer[],
  variantId: number | null,
  showsPrices: boolean,
): { special?: Schemas['SpecialOffer'] } {
  const lowest = findLowest(offers, variantId);
  if (!lowest) return {};
  const shown = findShown(offers, variantId, showsPrices);
  const { special_id: id, special_name: name, ends_on } = shown ?? lowest;
  return {
    special: {
      id,
      name,
      ends_on,
      price: fromOptionalCents(shown?.price ?? null),
      limit: lowest.max_quantity,
    },
  };
}

export async function listOnSpecial(db: Queryable, now: number): Promise<number[]> {
  const day = getSpecialsDay(await readSettings(db), now);
  return day
    ? (await loadOffers(db, { day })).filter(isLower).map(({ product_id }) => product_id)
    : [];
}
