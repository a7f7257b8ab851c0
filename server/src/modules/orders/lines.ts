// Turns what a shopper asked for into lines that carry the catalogue's own names and prices.
import { lineLabel, lineTotal, pickChoices, sum, toOptionalThousandths } from '@asswad/domain';
import type { NewOrder, Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import type { Caller } from '../../http/handlers.ts';
import { can } from '../../http/scopes.ts';
import { byId } from '../../lib/collections.ts';
import type { FieldErrors } from '../../lib/http-errors.ts';
import { badField } from '../../lib/http-errors.ts';
import type { WholeProduct } from '../catalog/catalog-json.ts';
import { loadProducts } from '../catalog/product-queries.ts';
import { chooseStockSource } from '../inventory/order-stock.ts';
import type { Item } from './order.ts';

type Wanted = NewOrder['order_items'][number];
export type Line = Omit<Item, 'id' | 'order_id' | 'version'>;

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
  { attribute, quantity, product: id, choices, note }: Wanted,
  product: WholeProduct | undefined,
  knownName: string | undefined,
): Line | string {
  if (!product?.is_active) return `${knownName ?? `Product ${id}`} is not sold.`;
  const variant = product.variants.find((each) => each.id === attribute);
  if (!variant && attribute) return `${product.name} has no option ${attribute}.`;
  if (!variant && product.variants.length > 0) return `Choose an option of ${product.name}.`;

  const cut = resolveChoices(product, choices);
  if (typeof cut === 'string') return cut;

  const measure = {
    ...cut,
    quantity,
    price: variant ? variant.price : product.price,
    price_unit: variant?.price_unit ?? 'each',
    nominal_weight: variant?.nominal_weight ?? null,
    weight: null,
  };
  return {
    product_id: product.id,
    variant_id: variant?.id ?? null,
    name: product.name,
    variant_name: variant?.name ?? null,
    picture: product.images.find((image) => image.is_main)?.picture ?? null,
    ...measure,
    ordered_quantity: quantity,
    line_total: lineTotal(measure),
    tax_codes: variant?.tax_codes ?? product.tax_codes,
    note: note ?? '',
    instead_of: null,
    is_packed: 0,
    stock_source: chooseStockSource(product, variant),
  };
}

/** A product that is off sale is named to staff, and to whoever has it among their `ownLines`. */
export async function resolveLines(
  db: Queryable,
  caller: Caller | null,
  wanted: (Wanted | undefined)[],
  ownLines: Line[] = [],
): Promise<{ lines: Line[]; fieldErrors: FieldErrors }> {
  const products = byId(
    await loadProducts(
      db,
      wanted.flatMap((each) => each?.product ?? []),
    ),
  );
  const findName = (id: number): string | undefined =>
    (can(caller, 'catalog:read') ? products.get(id)?.name : undefined) ??
    ownLines.find(({ product_id }) => product_id === id)?.name;
  const outcomes = wanted.map(
    (each) => each && lineFor(each, products.get(each.product), findName(each.product)),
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
  wanted: (Wanted | undefined)[] = [],
): Promise<FieldErrors> {
  return (await resolveLines(db, caller, wanted)).fieldErrors;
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
