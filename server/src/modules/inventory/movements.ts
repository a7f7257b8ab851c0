// The stock ledger. Every change of a stock is a movement, so a stock's deltas add up to it.
import { toGoodsKey } from '@asswad/domain';
import type { Insertable, SelectQueryBuilder } from 'kysely';
import { WITH_NEXT, type Queryable, type Trx } from '../../db/database.ts';
import { appendEvents, type NewEvent } from '../../db/events.ts';
import { insertMany } from '../../db/insert-many.ts';
import { sqlSum } from '../../db/sums.ts';
import type { Row, Tables } from '../../db/tables.ts';
import { findPieceCost } from './piece-cost.ts';

/** One count: a variant's own, or with no variant the one that a product's variants share. */
export type StockId = Pick<Row<'stock_movements'>, 'product_id' | 'variant_id'>;
export type NewMovement = Omit<Insertable<Tables['stock_movements']>, 'at' | 'variant_id'> &
  StockId;

/** The reasons that say what is there. The others say what came or went. */
export const COUNT_REASONS = ['opening', 'count', 'import'] as const;

export const stockKey: (id: StockId) => string = toGoodsKey;

export type StockChange = Pick<NewMovement, 'variant_id' | 'reason' | 'note' | 'delta' | 'balance'>;

/** What an order does to the stock is in its own history. */
const isAudited = ({ username, reason }: NewMovement): boolean =>
  Boolean(username) && !['opening', 'sale', 'return'].includes(reason);

export async function recordMovements(trx: Trx, movements: NewMovement[]): Promise<void> {
  await appendEvents(trx, await insertMovements(trx, movements));
}

/** Gives their events, which the caller has to append. */
export async function insertMovements(trx: Trx, movements: NewMovement[]): Promise<NewEvent[]> {
  const at = trx.database.clock();
  const rows = [];
  for (const each of movements) {
    const { product_id, variant_id, delta, balance, reason, order_id, username, note = '' } = each;
    const cost = reason === 'waste' ? await findPieceCost(trx, each) : null;
    rows.push({
      at,
      product_id,
      variant_id,
      delta,
      balance,
      reason,
      cost,
      order_id,
      username,
      note,
    });
  }
  await insertMany(trx, 'stock_movements', rows, WITH_NEXT);

  const type = 'stock.changed';
  const audited = movements
    .filter(isAudited)
    .map(({ product_id, username, variant_id, reason, note, delta, balance }) => ({
      type,
      at,
      product_id,
      username,
      data: { variant_id, reason, note, delta, balance } satisfies StockChange,
    }));
  const others = new Set(
    movements.filter((each) => !isAudited(each)).map(({ product_id }) => product_id),
  );
  return [...audited, ...[...others].map((product_id) => ({ type, at, product_id }))];
}

/** By `stockKey`: how far counts have moved a stock, and how far orders and goods have. */
export type Moved = Map<string, { counted: number; traded: number }>;

export async function findMovedSince(db: Queryable, after = 0, until?: number): Promise<Moved> {
  // An opening moves nothing. It follows an import that is older than the ledger.
  let movements = db
    .selectFrom('stock_movements')
    .where('id', '>', after)
    .where('reason', '!=', 'opening');
  if (until !== undefined) movements = movements.where('id', '<=', until);
  const rows = await movements
    .select(['product_id', 'variant_id', 'reason', sqlSum('delta').as('delta')])
    .groupBy(['product_id', 'variant_id', 'reason'])
    .execute();
  const moved: Moved = new Map();
  for (const row of rows) {
    const sums = moved.get(stockKey(row)) ?? { counted: 0, traded: 0 };
    sums[COUNT_REASONS.some((reason) => reason === row.reason) ? 'counted' : 'traded'] += row.delta;
    moved.set(stockKey(row), sums);
  }
  return moved;
}

export function selectMovements(
  db: Queryable,
  { product_id, variant_id }: StockId,
): SelectQueryBuilder<Tables, 'stock_movements', object> {
  return db
    .selectFrom('stock_movements')
    .where('product_id', '=', product_id)
    .where('variant_id', variant_id === null ? 'is' : '=', variant_id);
}
