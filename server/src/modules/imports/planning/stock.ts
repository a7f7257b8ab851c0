import type { Count, Outcome } from '../formats/draft.ts';

interface Counted {
  stock: number | null;
  imported_stock: string | null;
}

export interface StockRules {
  /** Whether the file's counts are fresh, even those that were imported before. */
  recount: boolean;
  /** The rows whose count was passed over. */
  passedOver: Set<Outcome>;
}

/**
 * A count is taken once. One that the last import already gave, or that our export wrote and nobody
 * changed, is older than the shop's own, and would bring back what was sold since.
 */
export function newCount(
  { stock, exported }: Count,
  record: Counted | undefined,
  outcome: Outcome,
  rules: StockRules,
): { stock: number; imported_stock: string } | undefined {
  if (stock === undefined || stock === null) return undefined;
  const imported_stock = exported ? `${stock} for ${exported.stamp}` : String(stock);
  const isOld = record?.imported_stock === imported_stock || exported?.stock === stock;
  if (!record || !isOld || rules.recount) return { stock, imported_stock };
  if (record.stock !== stock && record.stock !== null && !rules.passedOver.has(outcome)) {
    rules.passedOver.add(outcome);
    outcome.notes.push(`The stock stays ${record.stock}, which is newer than the file’s ${stock}.`);
  }
  return undefined;
}
