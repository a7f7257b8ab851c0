import type { Updateable } from 'kysely';
import { hasChanges, type Trx } from '../../db/database.ts';
import { appendEvents } from '../../db/events.ts';
import { idIn } from '../../db/listing.ts';
import type { Tables } from '../../db/tables.ts';

/** Every edit ends here, a deletion too: it dates the products, and tells the feed. */
export async function touchProducts(
  trx: Trx,
  ids: number[],
  columns: Updateable<Tables['products']> = {},
): Promise<void> {
  if (ids.length === 0) return;
  const updated_at = trx.database.clock();
  const update = trx
    .updateTable('products')
    .set({ ...columns, updated_at })
    .where(idIn(ids));
  // An import dates its new rows itself, which spares writing each twice.
  await (hasChanges(columns) ? update : update.where('updated_at', '!=', updated_at)).execute();
  await appendEvents(
    trx,
    [...new Set(ids)].map((product_id) => ({ type: 'product.changed', product_id })),
  );
}
