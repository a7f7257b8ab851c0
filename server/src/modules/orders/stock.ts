// Stock moves by conditional UPDATE, always in the same order of rows, so that orders placed at
// the same moment can neither oversell nor deadlock.
import type { Trx } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import { groupBy } from '../../lib/collections.ts';
import { conflict } from '../../lib/refusals.ts';

type StockLine = Pick<
  Row<'order_items'>,
  'product_id' | 'variant_id' | 'name' | 'variant_name' | 'quantity' | 'stock_source'
>;

/** All that an order needs from one count of stock. Several lines can share one. */
interface Demand {
  table: 'products' | 'variants';
  id: number;
  quantity: number;
  lines: StockLine[];
}

export function stockSourceOf(
  product: Row<'products'>,
  variant: Row<'variants'> | undefined,
): StockLine['stock_source'] {
  if (!product.track_stock) return null;
  return variant && variant.stock !== null ? 'variant' : 'product';
}

export function labelOf(line: Pick<StockLine, 'name' | 'variant_name'>): string {
  return line.variant_name === null ? line.name : `${line.name} (${line.variant_name})`;
}

function demandsOf(lines: StockLine[]): Demand[] {
  const from = (
    table: Demand['table'],
    source: string,
    idOf: (line: StockLine) => number,
  ): Demand[] =>
    [
      ...groupBy(
        lines.filter((line) => line.stock_source === source),
        idOf,
      ),
    ]
      .sort(([a], [b]) => a - b)
      .map(([id, sharing]) => ({
        table,
        id,
        quantity: sharing.reduce((sum, line) => sum + line.quantity, 0),
        lines: sharing,
      }));
  return [
    ...from('products', 'product', (line) => line.product_id),
    ...from('variants', 'variant', (line) => line.variant_id ?? 0),
  ];
}

/** Takes the stock of every line, or refuses and names each one that is short. */
export async function takeStock(trx: Trx, lines: StockLine[]): Promise<void> {
  const short = new Map<string, { line: StockLine; available: number }>();
  for (const { table, id, quantity, lines: sharing } of demandsOf(lines)) {
    const { numUpdatedRows } = await trx
      .updateTable(table)
      .set((eb) => ({ stock: eb('stock', '-', quantity) }))
      .where('id', '=', id)
      .where('stock', '>=', quantity)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows > 0) continue;

    const row = await trx.selectFrom(table).select('stock').where('id', '=', id).executeTakeFirst();
    for (const line of sharing) {
      short.set(`${line.product_id}:${line.variant_id}`, { line, available: row?.stock ?? 0 });
    }
  }
  if (short.size === 0) return;

  const shortages = [...short.values()];
  const named = shortages.map(({ line, available }) => `${labelOf(line)}, ${available} left`);
  throw conflict({
    code: 'short_stock',
    detail: `Not enough in stock: ${named.join('; ')}.`,
    lines: shortages.map(({ line, available }) => ({
      product: line.product_id,
      attribute: line.variant_id,
      available,
    })),
  });
}

export async function returnStock(trx: Trx, lines: StockLine[]): Promise<void> {
  for (const { table, id, quantity } of demandsOf(lines)) {
    await trx
      .updateTable(table)
      .set((eb) => ({ stock: eb('stock', '+', quantity) }))
      .where('id', '=', id)
      .execute();
  }
}
