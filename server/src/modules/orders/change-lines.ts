import { hasLeftShop, lineTotal } from '@asswad/domain';
import { flag } from '../../db/tables.ts';
import { can } from '../../http/scopes.ts';
import { moveStock, withCurrentStockSources } from '../inventory/order-stock.ts';
import { type Line } from './lines.ts';
import { toItemColumns, type Change, type Item } from './order.ts';

export interface LineChanges {
  /** Items of the order, as they are to be. */
  changed?: Item[];
  added?: Line[];
  removed?: Item[];
  /** False writes off the goods that the order no longer holds. */
  restock?: boolean;
}

export function moveOrderStock(
  { trx, actor, order, caller }: Change,
  take: Line[],
  held: Line[],
  restock?: boolean,
): Promise<void> {
  // What has left the shop was in a bag, ticked or not.
  const giveBack = hasLeftShop(order)
    ? held.map((line) => ({ ...line, is_packed: flag(true) }))
    : held;
  return moveStock(trx, actor, {
    take,
    giveBack,
    restock,
    reclaims: can(caller, 'orders:pack') || can(caller, 'orders:write'),
  });
}

/** Stores the changes, and moves the stock that they come to. */
export async function applyLineChanges(
  change: Change,
  wantedBy: 'customer' | 'shop',
  changes: LineChanges,
): Promise<void> {
  const { trx, order } = change;
  change.linesChangedFor = wantedBy;
  const { changed = [], added = [], removed = [] } = changes;
  const version = order.version + 1;
  const before = order.items.filter(({ id }) => changed.some((item) => item.id === id));
  const hasGrown = ({ id, quantity }: Item): boolean =>
    before.some((item) => item.id === id && item.quantity < quantity);
  const after = [
    ...changed.filter((item) => !hasGrown(item)),
    ...(await withCurrentStockSources(trx, changed.filter(hasGrown))),
  ];
  await moveOrderStock(change, [...after, ...added], [...before, ...removed], changes.restock);

  for (const { id, ...item } of after) {
    const columns = { ...toItemColumns(item), line_total: lineTotal(item), version };
    await trx.updateTable('order_items').set(columns).where('id', '=', id).execute();
  }
  for (const { id } of removed) await trx.deleteFrom('order_items').where('id', '=', id).execute();
  for (const line of added)
    await trx
      .insertInto('order_items')
      .values({ ...toItemColumns(line), order_id: order.id, version })
      .execute();
}
