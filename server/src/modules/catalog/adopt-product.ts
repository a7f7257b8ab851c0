import type { Queryable } from '../../db/database.ts';

/** A sample product that staff have put work into is the shop's own, and outlasts the sample shop. */
export async function adoptProduct(db: Queryable, id: number): Promise<void> {
  await db
    .updateTable('products')
    .set({ is_sample: 0 })
    .where('id', '=', id)
    .where('is_sample', '=', 1)
    .execute();
}
