// Rows become API records here, and nowhere else is it decided who sees what of the catalogue.
import { fromOptionalCents, pricePerKg, type Locale } from '@asswad/domain';
import type { Attribute, Category, Product, ProductImage } from '@asswad/sdk/types';
import type { Database } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { can, type Scope } from '../../http/scopes.ts';
import { isoTime } from '../../lib/clock.ts';
import { toPictureUrls } from '../../lib/pictures.ts';
import { translateAnswer } from '../../lib/translate-answer.ts';
import { parseTranslations, pickTranslation } from '../../lib/translations.ts';
import { readSettings } from '../settings/settings.ts';
import { toJson } from './field-values.ts';
import { toHalalJson } from './halal-facts.ts';
import { toGroupJson, type WholeGroup } from './option-queries.ts';
import { PRODUCT_FIELDS, VARIANT_FIELDS } from './product-fields.ts';
import { getSpecialsDay, toOfferJson, type Offer } from './special-offers.ts';

export interface View {
  showsPrices: boolean;
  showsInactive: boolean;
  scopes: Scope[];
  apiUrl: string;
  /** The day whose specials are shown, if any are. */
  day?: string;
  locale?: Locale;
}

export interface WholeProduct extends Row<'products'> {
  category_name: string;
  category_slug: string;
  category_translations: string;
  parent_category_name: string | null;
  images: Row<'product_images'>[];
  variants: Row<'variants'>[];
  groups: WholeGroup[];
  offers: Offer[];
}

export function staffView({ apiUrl }: Pick<View, 'apiUrl'>, caller?: Caller): View {
  return { showsPrices: true, showsInactive: true, scopes: caller?.scopes ?? [], apiUrl };
}

export async function chooseView(
  context: { db: Database; apiUrl: string },
  caller: Caller | null,
  locale?: Locale,
): Promise<View> {
  const settings = await readSettings(context.db.read);
  const isStaff = can(caller, 'catalog:read');
  return {
    showsPrices: isStaff || settings.price_visibility === 'full',
    showsInactive: isStaff,
    scopes: caller?.scopes ?? [],
    apiUrl: context.apiUrl,
    locale,
    day: getSpecialsDay(settings, context.db.clock()),
  };
}

export function toCategoryJson(
  category: Row<'categories'> & { product_count: number },
  view: View,
): Category {
  const picture = category.picture === null ? null : toPictureUrls(category.picture, view.apiUrl);
  return {
    id: category.id,
    name: category.name,
    slug: category.slug,
    title: category.title,
    parent: category.parent_id,
    image: picture?.url ?? null,
    srcset: picture?.srcset ?? null,
    product_count: category.product_count,
    is_sample: category.is_sample === 1,
    ...(view.showsInactive && { translations: parseTranslations(category.translations) }),
    ...pickTranslation(category.translations, view.locale),
  };
}

export function toImageJson(image: Row<'product_images'>, view: View): ProductImage {
  const addresses = toPictureUrls(image.picture, view.apiUrl);
  return {
    id: image.id,
    product: image.product_id,
    image: addresses.url,
    ...addresses,
    alt_text: image.alt_text,
    is_main: image.is_main === 1,
    position: image.position,
  };
}

export function toVariantJson(variant: Row<'variants'>, view: View): Attribute {
  return {
    id: variant.id,
    product: variant.product_id,
    ...toJson(VARIANT_FIELDS, variant, view),
    name:
      pickTranslation(variant.translations, view.locale).name ??
      view.locale?.names?.get(variant.name) ??
      variant.name,
    price_per_kg: view.showsPrices
      ? fromOptionalCents(pricePerKg(variant.price, variant.price_unit))
      : null,
  };
}

export function toProductJson(product: WholeProduct, view: View): Product {
  const json: Product = {
    id: product.id,
    ...toJson(PRODUCT_FIELDS, product, view),
    slug: product.slug,
    updated_at: isoTime(product.updated_at),
    option_groups: product.groups.map((group) => toGroupJson(group, view.showsPrices)),
    halal: toHalalJson(product),
    category_name: product.category_name,
    is_sample: product.is_sample === 1,
    images: product.images.map((image) => toImageJson(image, view)),
    ...toOfferJson(product.offers, null, view.showsPrices),
    attributes: product.variants.map((variant) => ({
      ...toVariantJson(variant, view),
      ...toOfferJson(product.offers, variant.id, view.showsPrices),
    })),
  };
  const { locale } = view;
  if (!locale) return json;
  return {
    ...json,
    ...translateAnswer({ option_groups: json.option_groups, special: json.special }, locale),
    ...pickTranslation(product.translations, locale),
    attributes: json.attributes.map((variant) => ({
      ...variant,
      ...translateAnswer({ special: variant.special }, locale),
    })),
    category_name:
      pickTranslation(product.category_translations, locale).name ?? json.category_name,
    category_slug: product.category_slug,
  };
}
