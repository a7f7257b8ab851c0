// Stock moves by conditional UPDATE, always in the same order of rows, so that orders placed at
// the same moment can neither oversell nor deadlock.
import { hasOwnStock, lineLabel, sum, t } from '@asswad/domain';
import type { Conflict } from '@asswad/sdk/types';
import { sql } from 'kysely';
import type { Queryable, Trx } from '../../db/database.ts';
import type { NewEvent } from '../../db/events.ts';
import { lockCatalog } from '../../db/locks.ts';
import { prepared } from '../../db/prepared.ts';
import { sqlSum } from '../../db/sums.ts';
import type { Row } from '../../db/tables.ts';
import { byId, groupBy } from '../../lib/collections.ts';
import { wordedConflict } from '../../lib/http-errors.ts';
import {
  insertMovements,
  recordMovements,
  selectMovements,
  stockKey,
  type NewMovement,
  type StockId,
} from './movements.ts';
import { takeAtOnce } from './take-at-once.ts';

export type StockLine = Pick<
  Row<'order_items'>,
  'product_id' | 'variant_id' | 'name' | 'variant_name' | 'quantity' | 'stock_source' | 'is_packed'
>;

export function chooseStockSource(
  product: Pick<Row<'products'>, 'track_stock'>,
  variant: Pick<Row<'variants'>, 'stock'> | undefined,
): StockLine['stock_source'] {
  if (!product.track_stock) return null;
  return hasOwnStock(variant) ? 'variant' : 'product';
}

/** The lines, drawing on wherever their stock is counted now, which may have changed since the order. */
export async function withCurrentStockSources<Line extends StockLine>(
  trx: Trx,
  lines: Line[],
): Promise<Line[]> {
  const ids = lines.map((line) => line.product_id);
  if (ids.length === 0) return [];
  const products = byId(
    await trx.selectFrom('products').select(['id', 'track_stock']).where('id', 'in', ids).execute(),
  );
  const variants = byId(
    await trx
      .selectFrom('variants')
      .select(['id', 'stock'])
      .where('product_id', 'in', ids)
      .execute(),
  );
  return lines.map((line) => {
    const product = products.get(line.product_id);
    if (!product || line.stock_source === 'quota') return line;
    const variant = variants.get(line.variant_id ?? 0);
    // A deleted variant has no stock, and must not draw on what its siblings share.
    const isGone = line.variant_id !== null && !variant && product.track_stock;
    return { ...line, stock_source: isGone ? 'variant' : chooseStockSource(product, variant) };
  });
}

interface Shortage {
  line: StockLine;
  available: number;
}

export const toConflictLines = (shortages: Shortage[]): Conflict['lines'] =>
  shortages.map(({ line, available }) => ({
    product: line.product_id,
    attribute: line.variant_id,
    available,
  }));

export function shortStock(shortages: Shortage[]): Error {
  const listShort = (): string =>
    shortages
      .map(({ line, available }) =>
        t('{name}, {count} left', { name: lineLabel(line), count: available }),
      )
      .join('; ');
  return wordedConflict({ code: 'short_stock', lines: toConflictLines(shortages) }, () =>
    t('Not enough in stock: {lines}.', { lines: listShort() }),
  );
}

interface Move {
  take?: StockLine[];
  giveBack?: StockLine[];
  /** False writes off what is given back. */
  restock?: boolean;
  /** Takes first what this order wrote off, which staff thereby say was a slip. */
  reclaims?: boolean;
}

type Actor = Pick<NewMovement, 'order_id' | 'username'>;

/** The stocks that lines draw on, in the order in which they are locked. */
function groupByStock<Line extends StockLine>(lines: Line[]): [StockId, Line[]][] {
  const stockId = ({ product_id, variant_id, stock_source }: Line): StockId => ({
    product_id,
    variant_id: stock_source === 'variant' ? variant_id : null,
  });
  const groups = groupBy(
    lines.filter(({ stock_source }) => stock_source === 'product' || stock_source === 'variant'),
    (line) => stockKey(stockId(line)),
  );
  return [...groups.values()]
    .map((group): [StockId, Line[]] => [stockId(group[0] as Line), group])
    .sort(([a], [b]) => (a.variant_id ?? 0) - (b.variant_id ?? 0) || a.product_id - b.product_id);
}

const prepareAdding = (
  table: 'products' | 'variants',
): ((
  db: Queryable,
  id: number,
  delta: number,
  least: number,
) => Promise<{ stock: number | null }[]>) =>
  prepared((db, id: number, delta: number, least: number) =>
    db
      .updateTable(table)
      .set(sql`stock`, sql`stock + ${delta}`)
      .where('id', '=', id)
      .where('stock', '>=', least)
      .returning('stock'),
  );
const [addToProduct, addToVariant] = [prepareAdding('products'), prepareAdding('variants')];

/** Locks the stock, and gives what it now is. Undefined where that would be below 0, or it is gone. */
async function addToStock(
  trx: Trx,
  { product_id, variant_id }: StockId,
  delta: number,
): Promise<number | undefined> {
  const add = variant_id === null ? addToProduct : addToVariant;
  return (await add(trx, variant_id ?? product_id, delta, -delta))[0]?.stock ?? undefined;
}

/** What has happened to a stock since an order last took from it, the oldest first. */
function loadSinceSale(
  trx: Trx,
  id: StockId,
  orderId: number,
): Promise<Pick<Row<'stock_movements'>, 'reason' | 'order_id' | 'delta'>[]> {
  const movements = selectMovements(trx, id);
  const sale = movements.select('id').where('order_id', '=', orderId).where('reason', '=', 'sale');
  return movements
    .select(['reason', 'order_id', 'delta'])
    .where('id', '>', sql<number>`coalesce(${sale.orderBy('id', 'desc').limit(1)}, 0)`)
    .where('reason', 'not in', ['sale', 'return'])
    .orderBy('id')
    .execute();
}

/** Whether a packer found the shelf empty after this order took from it, and no count since says otherwise. */
async function wasFoundEmpty(trx: Trx, id: StockId, orderId: number): Promise<boolean> {
  const counts = (await loadSinceSale(trx, id, orderId)).filter(({ reason }) => reason !== 'waste');
  const mark = counts.findLastIndex(({ order_id }) => order_id !== null);
  // An import and its undoing add up to nothing.
  return mark >= 0 && sum(counts.slice(mark + 1).map(({ delta }) => delta)) <= 0;
}

/** What an order has written off and not taken back, unless the shelf has been counted since. */
async function countWrittenOff(trx: Trx, id: StockId, orderId: number): Promise<number> {
  if ((await loadSinceSale(trx, id, orderId)).some(({ reason }) => reason !== 'waste')) return 0;
  const { delta } = await selectMovements(trx, id)
    .select(sqlSum('delta').as('delta'))
    .where('order_id', '=', orderId)
    .where('reason', '=', 'waste')
    .executeTakeFirstOrThrow();
  return -delta;
}

/** Moves only the difference, or refuses and names each line that is short. */
async function applyMove(
  trx: Trx,
  { take = [], giveBack = [], restock = true, reclaims }: Move,
  orderId = 0,
): Promise<NewMovement[]> {
  await lockCatalog(trx, 'shared');
  const signed = [...take, ...giveBack.map((line) => ({ ...line, quantity: -line.quantity }))];
  const movements: NewMovement[] = [];
  const short = new Map<string, Shortage>();
  const pieces = (lines: StockLine[]): number => sum(lines.map(({ quantity }) => quantity));
  const stocks = groupByStock(signed);
  const isOnlyTaking = trx.database.engine === 'postgres' && giveBack.length === 0 && !reclaims;
  const left =
    isOnlyTaking &&
    (await takeAtOnce(
      trx,
      stocks.map(([id, lines]) => [id, pieces(lines)]),
    ));

  for (const [id, lines] of stocks) {
    async function move(reason: NewMovement['reason'], delta: number): Promise<boolean> {
      const balance = left ? left.get(stockKey(id)) : await addToStock(trx, id, delta);
      if (balance !== undefined && delta !== 0)
        movements.push({
          product_id: id.product_id,
          variant_id: id.variant_id,
          reason,
          delta,
          balance,
        });
      return balance !== undefined;
    }
    const nets = [...groupBy(lines, stockKey).values()].map(pieces);
    const [taken, returned] = [
      sum(nets.filter((net) => net > 0)),
      -sum(nets.filter((net) => net < 0)),
    ];
    let lost = 0;
    if (returned > 0 && (await move('return', returned))) {
      // What was never in a bag can only have been on that shelf.
      const unpacked = Math.min(
        returned,
        -pieces(lines.filter(({ quantity, is_packed }) => quantity < 0 && !is_packed)),
      );
      if (!restock) lost = returned;
      else if (unpacked > 0 && (await wasFoundEmpty(trx, id, orderId))) lost = unpacked;
      if (lost > 0) await move('waste', -lost);
    }
    if (reclaims && taken > 0 && (await move('waste', 0)))
      await move('waste', Math.min(taken, await countWrittenOff(trx, id, orderId)));
    // A stock that stays the same is locked too, in its place, for whoever goes on to clear it.
    if ((taken === 0 && returned > 0) || (await move('sale', -taken)) || taken === 0) continue;

    const held = -pieces(lines.filter(({ quantity }) => quantity < 0)) - returned;
    const available = ((await addToStock(trx, id, 0)) ?? 0) + held;
    for (const line of lines.filter(({ quantity }) => quantity > 0))
      short.set(stockKey(line), { line, available });
  }
  if (short.size > 0) throw shortStock([...short.values()]);
  return movements;
}

export async function moveStock(trx: Trx, actor: Actor, move: Move): Promise<void> {
  const movements = await applyMove(trx, move, actor.order_id ?? 0);
  await recordMovements(
    trx,
    movements.map((movement) => ({ ...movement, ...actor })),
  );
}

/** The order is stored only once its stock is certain, so that a refusal uses up no order number. The caller appends the events. */
export async function takeStockFor<Order extends { id: number }>(
  trx: Trx,
  username: Actor['username'],
  take: StockLine[],
  insertOrder: () => Promise<Order>,
): Promise<[Order, NewEvent[]]> {
  const movements = await applyMove(trx, { take });
  const order = await insertOrder();
  const made = movements.map((each) => Object.assign(each, { order_id: order.id, username }));
  return [order, await insertMovements(trx, made)];
}

/** For a line that the shelf turned out not to have. Gives what the count said. */
export async function markSoldOut(trx: Trx, actor: Actor, line: StockLine): Promise<number> {
  await lockCatalog(trx, 'shared');
  const [id] = groupByStock(await withCurrentStockSources(trx, [line]))[0] ?? [];
  const count = id && (await addToStock(trx, id, 0));
  if (!id || count === undefined) return 0;
  await addToStock(trx, id, -count);
  // Also from 0, since it tells that what other orders hold is not there either.
  await recordMovements(trx, [{ ...id, ...actor, reason: 'count', delta: -count, balance: 0 }]);
  return count;
}
