import { MAX_STOCK } from '@asswad/domain';
import { stockKey, type Moved } from '../../inventory/movements.ts';
import type { Goods, Offer, Outcome } from '../formats/draft.ts';
import { toStockId } from '../../inventory/count-stock.ts';

/** Stands for stock that nobody counted: after a yes, or where only a variant's siblings have counts. */
export const PLENTY = 9999;

/** A product, or with `product_id` a variant. */
type Counted = {
  id: number;
  product_id?: number;
  stock: number | null;
  imported_stock: string | null;
};
type Count = { stock?: number; imported_stock?: string };

export interface StockRules {
  /** Whether the file's counts are fresh, even those that were imported before. */
  recount: boolean;
  /** Whether these very counts were applied before, and not undone. */
  isRepeat: boolean;
  /** Since the file was counted. */
  moved: Moved;
  /** Given where a count is of the shelf, which holds these too. */
  inOrders?: Map<string, number>;
  /** The rows whose count was passed over. */
  passedOver: Set<Outcome>;
}

export const addWithinLimits = (stock: number, delta: number): number =>
  Math.min(Math.max(stock + delta, 0), MAX_STOCK);

export const describeTrade = (delta: number): string =>
  delta < 0 ? `${-delta} sold` : `${delta} came back`;

/** A yes is taken once too, so it brings back only what was sold out before the first of them. */
export function takeYes(
  offer: Offer,
  record: Counted,
  isSoldOut: boolean,
  recount: boolean,
): Count {
  if (!offer.isInStock) return {};
  const isBack = isSoldOut && (recount || record.imported_stock !== 'yes');
  if (isBack) offer.outcome.notes.push('It is in stock again, without a count.');
  else if (isSoldOut)
    offer.outcome.notes.push('It has sold out since the last yes. Give it a count.');
  return isBack ? { imported_stock: 'yes', stock: PLENTY } : { imported_stock: 'yes' };
}

/**
 * A count is taken once. One that an import already gave, or that our export wrote and nobody
 * changed, is older than the shop's own, and would bring back what was sold since.
 */
export function newCount(goods: Goods, rules: StockRules, record?: Counted): Count | undefined {
  const { stock, exported, outcome } = goods;
  if (typeof stock !== 'number') return undefined;
  const imported_stock = exported ? `${stock} for ${exported.stamp}` : String(stock);
  if (!record) return { stock, imported_stock };
  const key = stockKey(toStockId(record));
  const held = rules.inOrders?.get(key) ?? 0;
  if (held) outcome.notes.push(`${held} of the ${stock} are in open orders.`);
  if (rules.inOrders) return { stock: addWithinLimits(stock, -held), imported_stock };

  const isRepeat =
    rules.isRepeat && goods.isInStock === undefined && record.imported_stock !== null;
  const isOld = isRepeat || record.imported_stock === imported_stock || exported?.stock === stock;
  if (!isOld || rules.recount) {
    const traded = rules.moved.get(key)?.traded ?? 0;
    const left = addWithinLimits(stock, traded);
    const cause = `${describeTrade(traded)} since the file was first uploaded`;
    if (left !== stock) outcome.notes.push(`${cause}, so its stock is ${left}.`);
    return { stock: left, imported_stock };
  }
  if (record.stock === stock || record.stock === null || rules.passedOver.has(outcome))
    return undefined;
  rules.passedOver.add(outcome);
  outcome.notes.push(`The stock stays ${record.stock}, which is newer than the file’s ${stock}.`);
  return undefined;
}
