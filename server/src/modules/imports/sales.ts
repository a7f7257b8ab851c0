import type { Queryable } from '../../db/database.ts';
import { sumOf } from '../../db/sums.ts';

/** Pieces ordered, by the id of the product or variant. */
export type Sold = Record<'products' | 'variants', Map<number | null, number>>;

/** In the order lines after one id. With `until`, only up to that one, and none that was cancelled. */
export async function soldAfter(db: Queryable, line: number, until?: number): Promise<Sold> {
  async function soldBy(column: 'product_id' | 'variant_id'): Promise<Map<number | null, number>> {
    let lines = db.selectFrom('order_items').where('id', '>', line);
    if (until !== undefined) {
      const cancelled = db.selectFrom('orders').select('id').where('status', '=', 'cancelled');
      lines = lines.where('id', '<=', until).where('order_id', 'not in', cancelled);
    }
    const sums = await lines
      .select([`${column} as id`, sumOf('quantity').as('pieces')])
      .groupBy(column)
      .execute();
    return new Map(sums.map(({ id, pieces }) => [id, pieces]));
  }
  return { products: await soldBy('product_id'), variants: await soldBy('variant_id') };
}
