import type { OrderStatus, Schemas } from '@asswad/sdk/types';
import { hasChanges, transact, type Trx } from '../../db/database.ts';
import type { Row } from '../../db/tables.ts';
import type { Caller } from '../../http/handlers.ts';
import { byId } from '../../lib/collections.ts';
import { loadProducts } from '../catalog/product-queries.ts';
import type { Context } from '../context.ts';
import { tellCustomer } from './notices.ts';
import type { WholeOrder } from './present.ts';
import { lockOrder, requireOrder } from './queries.ts';
import { returnStock, stockSourceOf, takeStock } from './stock.ts';

/** Takes each line's stock from wherever it is counted now, which may have changed since the order. */
async function retakeStock(trx: Trx, items: Row<'order_items'>[]): Promise<void> {
  const products = byId(
    await loadProducts(
      trx,
      items.map((item) => item.product_id),
    ),
  );
  const lines = items.map((item) => {
    const product = products.get(item.product_id);
    if (!product) return item;
    const variant = product.variants.find((each) => each.id === item.variant_id);
    // A deleted variant has no stock, and must not draw on what its siblings share.
    const isGone = item.variant_id !== null && !variant && product.track_stock;
    return {
      ...item,
      stock_source: isGone ? ('variant' as const) : stockSourceOf(product, variant),
    };
  });
  await takeStock(trx, lines);
  for (const { id, stock_source } of lines) {
    await trx.updateTable('order_items').set({ stock_source }).where('id', '=', id).execute();
  }
}

async function changeStatus(
  trx: Trx,
  order: WholeOrder,
  event: { status: OrderStatus; at: number; username: string },
): Promise<void> {
  const { status, at } = event;
  if (status === 'cancelled') await returnStock(trx, order.items);
  if (order.status === 'cancelled') await retakeStock(trx, order.items);

  const closed_at = status === 'completed' || status === 'cancelled' ? at : null;
  await trx.updateTable('orders').set({ status, closed_at }).where('id', '=', order.id).execute();
  await trx
    .insertInto('order_events')
    .values({ ...event, order_id: order.id, previous_status: order.status })
    .execute();
}

export function updateOrder(
  context: Context,
  { username }: Caller,
  id: number,
  { status, tracking_number, staff_notes }: Schemas['OrderChange'],
): Promise<WholeOrder> {
  const { db, clock } = context;
  const details = { staff_notes, tracking_number: tracking_number === '' ? null : tracking_number };
  return transact(db, async (trx) => {
    const order = await lockOrder(trx, id);
    if (status && status !== order.status)
      await changeStatus(trx, order, { status, at: clock(), username });
    if (hasChanges(details))
      await trx.updateTable('orders').set(details).where('id', '=', id).execute();
    const updated = await requireOrder(trx, id);
    if (updated.status !== order.status) await tellCustomer(trx, context, updated);
    return updated;
  });
}
