// Turns what a shopper asked for into lines that carry the catalogue's own names and prices.
import type { FieldErrors, NewOrder } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { byId } from '../../lib/collections.ts';
import type { WholeProduct } from '../catalog/present.ts';
import { loadProducts } from '../catalog/product-queries.ts';
import { stockSourceOf } from './stock.ts';
import { lineTotal } from './totals.ts';

type Wanted = NewOrder['order_items'][number];
export type Line = Omit<Row<'order_items'>, 'id' | 'order_id' | 'version'>;

/** The line, or why there can be none. */
function lineFor(
  { attribute, quantity, product: id }: Wanted,
  product: WholeProduct | undefined,
): Line | string {
  if (!product?.is_active) return `Product ${id} is not sold.`;
  const variant = product.variants.find((each) => each.id === attribute);
  if (!variant && attribute) return `${product.name} has no option ${attribute}.`;
  if (!variant && product.variants.length > 0) return `Choose an option of ${product.name}.`;

  const measure = {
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
    instead_of: null,
    is_packed: 0,
    stock_source: stockSourceOf(product, variant),
  };
}

export async function resolveLines(
  db: Queryable,
  wanted: (Wanted | undefined)[],
): Promise<{ lines: Line[]; faults: FieldErrors }> {
  const products = byId(
    await loadProducts(
      db,
      wanted.flatMap((each) => each?.product ?? []),
    ),
  );
  const outcomes = wanted.map((each) => each && lineFor(each, products.get(each.product)));
  const messages = outcomes.flatMap((outcome, index) =>
    typeof outcome === 'string' ? [`Line ${index + 1}: ${outcome}`] : [],
  );
  return {
    lines: outcomes.filter((outcome) => typeof outcome === 'object'),
    faults: messages.length > 0 ? { order_items: messages } : {},
  };
}

export async function lineFaults(
  db: Queryable,
  wanted: (Wanted | undefined)[] = [],
): Promise<FieldErrors> {
  return (await resolveLines(db, wanted)).faults;
}
