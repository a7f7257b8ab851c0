import type { Schemas } from '@asswad/sdk/types';
import type { Row } from '../../db/tables.ts';
import { conflict, refuseBadFields } from '../../lib/refusals.ts';
import type { Context } from '../context.ts';
import { hasLeftShop, type Asker } from './access.ts';
import { refuseBlocked } from './admit-order.ts';
import {
  changeOrder,
  requireInTime,
  requireNotCancelled,
  requireUnchanged,
  type Change,
} from './change-order.ts';
import { resolveLines, type Line } from './lines.ts';
import type { WholeOrder } from './present.ts';
import { fromPresentSources, moveStock } from './stock.ts';
import { lineTotal } from './totals.ts';
import { labelOf } from './wording.ts';

type Item = Row<'order_items'>;

export interface LineChanges {
  /** Items of the order, as they are to be. */
  changed?: Item[];
  added?: Line[];
  removed?: Item[];
}

/** Stores the changes, and moves the stock that they come to. */
export async function applyLineChanges(
  { trx, order }: Change,
  changes: LineChanges,
): Promise<void> {
  const { changed = [], added = [], removed = [] } = changes;
  const version = order.version + 1;
  const before = order.items.filter(({ id }) => changed.some((item) => item.id === id));
  const hasGrown = ({ id, quantity }: Item): boolean =>
    before.some((item) => item.id === id && item.quantity < quantity);
  const after = [
    ...changed.filter((item) => !hasGrown(item)),
    ...(await fromPresentSources(trx, changed.filter(hasGrown))),
  ];
  await moveStock(trx, { take: [...after, ...added], giveBack: [...before, ...removed] });

  for (const { id, ...item } of after) {
    const columns = { ...item, line_total: lineTotal(item), version };
    await trx.updateTable('order_items').set(columns).where('id', '=', id).execute();
  }
  for (const { id } of removed) await trx.deleteFrom('order_items').where('id', '=', id).execute();
  for (const line of added)
    await trx
      .insertInto('order_items')
      .values({ ...line, order_id: order.id, version })
      .execute();
}

/** A line that the order has keeps its price, and may be kept or cut even where it is no longer sold. */
async function changesToReach(
  { trx, order }: Change,
  wanted: Schemas['OrderLines'],
): Promise<Required<LineChanges> & { takesMore: boolean }> {
  const unmatched = order.items.filter(({ quantity }) => quantity > 0);
  const named = new Set(wanted.map(({ item }) => item));
  const matchOf = (line: (typeof wanted)[number]): Item | undefined => {
    const at = unmatched.findIndex(
      (item) =>
        item.product_id === line.product &&
        item.variant_id === (line.attribute ?? null) &&
        (line.item ? item.id === line.item : !named.has(item.id)),
    );
    return at < 0 ? undefined : unmatched.splice(at, 1)[0];
  };
  const pairs = wanted.map((line) => ({ line, item: matchOf(line) }));
  const growing = pairs.filter(({ line, item }) => line.quantity > (item?.quantity ?? 0));
  const { lines, faults } = await resolveLines(
    trx,
    pairs.map((pair) => (growing.includes(pair) ? pair.line : undefined)),
  );
  refuseBadFields(faults);

  const changed = pairs.flatMap(({ line: { quantity }, item }): Item[] =>
    item && item.quantity !== quantity
      ? [{ ...item, quantity, ordered_quantity: quantity, weight: null, is_packed: 0 }]
      : [],
  );
  const added = lines.filter((_, index) => !growing[index]?.item);
  return { changed, added, removed: unmatched, takesMore: growing.length > 0 };
}

export function replaceLines(
  context: Context,
  asker: Asker,
  { order_items, version }: Schemas['LinesChange'],
): Promise<WholeOrder> {
  return changeOrder(context, asker, async (change) => {
    const { trx, order, settings, caller } = change;
    await requireInTime(change);
    requireNotCancelled(order);
    requireUnchanged(order.version, version);
    const { changed, added, removed, takesMore } = await changesToReach(change, order_items);
    if (takesMore && !caller?.isStaff) {
      if (settings.ordering_paused)
        throw conflict({ code: 'ordering_paused', detail: settings.pause_message });
      await refuseBlocked(trx, order.contact_number, [order.customer_email, caller?.email]);
    }
    await applyLineChanges(change, { changed, added, removed });

    const earlier = (id: number): number =>
      order.items.find((item) => item.id === id)?.quantity ?? 0;
    const story = [
      ...added.map((line) => `Added ${line.quantity} × ${labelOf(line)}`),
      ...changed.map((item) => `${labelOf(item)}: ${earlier(item.id)} → ${item.quantity}`),
      ...removed.map((item) => `Removed ${item.quantity} × ${labelOf(item)}`),
    ];
    if (story.length > 0) change.record('lines', story.join('. '));
    for (const item of removed.filter(({ is_packed }) => is_packed && !hasLeftShop(order)))
      change.record('unpack', `Take ${item.quantity} × ${labelOf(item)} out of the bag.`);
  });
}
