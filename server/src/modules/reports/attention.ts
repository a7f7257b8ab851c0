import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { countOf } from '../../db/sums.ts';
import { matchingProducts } from '../catalog/product-filter.ts';

export async function attention(db: Queryable): Promise<Schemas['Attention']> {
  const latest = await db
    .selectFrom('orders')
    .select((eb) => eb.fn.max<number | null>('id').as('id'))
    .executeTakeFirstOrThrow();
  const lowStock = await matchingProducts(db, { is_low_on_stock: true }, true);
  const inTrouble = db.selectFrom('mail').where('last_error', 'is not', null);
  return {
    new_orders: await countOf(db.selectFrom('orders').where('status', '=', 'pending')),
    latest_order: latest.id ?? 0,
    low_stock: await countOf(lowStock.rows),
    unread_messages: await countOf(db.selectFrom('contact_messages').where('is_read', '=', 0)),
    failed_mail: await countOf(inTrouble.where('status', '=', 'failed')),
    delayed_mail: await countOf(inTrouble.where('status', '=', 'queued')),
  };
}
