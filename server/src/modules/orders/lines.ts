// Turns what a shopper asked for into lines that carry the catalogue's own names and prices.
import {
  findCost,
  lineLabel,
  lineTotal,
  pickChoices,
  sum,
  toOptionalThousandths,
} from '@asswad/domain';
import type { NewOrder, Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { byId } from '../../lib/collections.ts';
import { badField, type FieldErrors } from '../../lib/http-errors.ts';
import type { WholeProduct } from '../catalog/catalog-json.ts';
import {
  findOccasion,
  loadNamedOccasion,
  type WholeOccasion,
} from '../catalog/occasion-queries.ts';
import { loadProducts } from '../catalog/product-queries.ts';
import { findLowest, getSpecialsDay } from '../catalog/special-offers.ts';
import { chooseStockSource } from '../inventory/order-stock.ts';
import type { Settings } from '../settings/settings.ts';
import type { Change, Item } from './order.ts';

type Wanted = NewOrder['order_items'][number];
export type Line = Omit<Item, 'id' | 'order_id' | 'version'>;

/** Who orders, on which day's specials, and for which occasion. */
export interface Sale {
  caller: Caller | null;
  day: string | undefined;
  occasion?: WholeOccasion;
  /** In the place of reading the products. */
  load?: (ids: number[]) => Promise<WholeProduct[]>;
}

export const toSale = (
  caller: Caller | null,
  settings: Settings,
  now: number,
  occasion?: WholeOccasion,
): Sale => ({ caller, day: getSpecialsDay(settings, now), occasion });

/** What is added to a placed order has the price of the day on which it is added. */
export const loadSaleOf = async ({
  trx,
  context,
  caller,
  settings,
  order,
}: Change): Promise<Sale> =>
  toSale(caller, settings, context.clock(), await loadNamedOccasion(trx, order.occasion_id));

/** The choices with their defaults, or why they cannot be had. */
function resolveChoices(
  { name, groups }: WholeProduct,
  ids: number[] = [],
): Pick<Line, 'choices' | 'fee' | 'bags'> | string {
  const held = pickChoices(groups, ids);
  const lacking = ids.find((id) => !held.some((choice) => choice.id === id));
  if (lacking) {
    const group = groups.find(({ choices }) => choices.some(({ id }) => id === lacking));
    return group
      ? `Choose only one ${group.name} for ${name}.`
      : `${name} has no choice ${lacking}.`;
  }
  const packing = groups.flatMap(({ id, choices }) =>
    choices.every(({ bags }) => bags) ? id : [],
  );
  return {
    choices: held.map(({ id, group, name, fee, group_id }) => ({
      id,
      group,
      name,
      fee,
      ...(packing.includes(group_id) && { is_packing: true as const }),
    })),
    fee: sum(held.map(({ fee }) => fee)),
    bags: groups.length > 0 ? Math.max(1, ...held.map(({ bags }) => bags ?? 1)) : 0,
  };
}

/** The line, or why there can be none. */
function lineFor(
  { attribute, quantity, product: id, choices, note, names = [] }: Wanted,
  product: WholeProduct | undefined,
  knownName: string | undefined,
  { caller, occasion }: Sale,
): Line | string {
  const listed = occasion?.items.find(
    (item) => item.product_id === id && item.variant_id === (attribute ?? null),
  );
  if (!product || !(product.is_active || listed))
    return `${knownName ?? `Product ${id}`} is not sold.`;
  const isStaff = can(caller, 'orders:write') || can(caller, 'orders:pack');
  if (occasion && !listed && !isStaff) return `${product.name} is not part of ${occasion.name}.`;
  if (listed?.asks_names && names.length === 0 && !isStaff)
    return `Give the name on whose behalf ${product.name} is offered.`;
  const variant = product.variants.find((each) => each.id === attribute);
  if (!variant && attribute) return `${product.name} has no option ${attribute}.`;
  if (!variant && product.variants.length > 0) return `Choose an option of ${product.name}.`;

  const cut = resolveChoices(product, choices);
  if (typeof cut === 'string') return cut;

  const regular = (variant ?? product).price;
  const offer = findLowest(product.offers, variant?.id ?? null);
  const { fee } = cut;
  const [price, price_unit] = [offer ? offer.price : regular, variant?.price_unit ?? 'each'];
  const nominal_weight = variant?.nominal_weight ?? null;
  return {
    product_id: product.id,
    variant_id: variant?.id ?? null,
    name: product.name,
    variant_name: variant?.name ?? null,
    sku: variant?.sku || product.sku,
    picture: product.images.find((image) => image.is_main)?.picture ?? null,
    choices: cut.choices,
    fee,
    quantity,
    price,
    price_unit,
    nominal_weight,
    weight: null,
    ordered_quantity: quantity,
    line_total: lineTotal({ fee, quantity, price, price_unit, nominal_weight, weight: null }),
    tax_codes: variant?.tax_codes ?? product.tax_codes,
    note: note ?? '',
    instead_of: null,
    is_packed: 0,
    stock_source: listed ? 'quota' : chooseStockSource(product, variant),
    // What is pre-ordered is prepared for its customer, and so is on the cutting list.
    bags: Math.max(cut.bags, listed ? 1 : 0),
    special_id: offer?.special_id ?? null,
    special_name: offer?.special_name ?? null,
    special_limit: offer?.max_quantity ?? null,
    regular_price: offer ? regular : null,
    deposit: listed?.deposit ?? 0,
    names,
    tags: [],
    cost: findCost(product, variant),
  };
}

/** A product that is off sale is named to staff, and to whoever has it among their `ownLines`. */
export async function resolveLines(
  db: Queryable,
  sale: Sale,
  wanted: (Wanted | undefined)[],
  ownLines: Line[] = [],
): Promise<{ lines: Line[]; fieldErrors: FieldErrors }> {
  const ids = wanted.flatMap((each) => each?.product ?? []);
  const products = byId(await (sale.load ? sale.load(ids) : loadProducts(db, ids, sale.day)));
  const findName = (id: number): string | undefined =>
    (can(sale.caller, 'catalog:read') ? products.get(id)?.name : undefined) ??
    ownLines.find(({ product_id }) => product_id === id)?.name;
  const outcomes = wanted.map(
    (each) => each && lineFor(each, products.get(each.product), findName(each.product), sale),
  );
  const messages = outcomes.flatMap((outcome, index) =>
    typeof outcome === 'string'
      ? [{ code: 'not_sold', message: `Line ${index + 1}: ${outcome}` }]
      : [],
  );
  return {
    lines: outcomes.filter((outcome) => typeof outcome === 'object'),
    fieldErrors: messages.length > 0 ? { order_items: messages } : {},
  };
}

export async function validateLines(
  db: Queryable,
  caller: Caller | null,
  {
    order_items = [],
    occasion: id,
  }: { order_items?: (Wanted | undefined)[]; occasion?: number | null },
): Promise<FieldErrors> {
  const occasion = id ? await findOccasion(db, id) : undefined;
  return (await resolveLines(db, { caller, day: undefined, occasion }, order_items)).fieldErrors;
}

/** The line with the weight that was sent for it, if one was. */
export function weighed<Some extends Line>(
  line: Some,
  sent: Schemas['WeightInput'] | undefined,
): Some {
  const weight = toOptionalThousandths(sent);
  if (weight === undefined) return line;
  if (weight && line.price_unit === 'each')
    throw badField(
      'weight',
      'not_weighed',
      `${lineLabel(line)} is sold by the piece, not by weight.`,
    );
  if (weight && line.quantity === 0)
    throw badField('weight', 'not_weighed', 'A line with a quantity of 0 has no weight.');
  return { ...line, weight, line_total: lineTotal({ ...line, weight }) };
}
