import { lineLabel, t, toCents, toGoodsKey } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import type { Queryable } from '../../db/database.ts';
import { conflict, wordedConflict } from '../../lib/http-errors.ts';
import { findShown, getSpecialsDay, loadProductOffers } from '../catalog/special-offers.ts';
import { toConflictLines } from '../inventory/order-stock.ts';
import type { Settings } from '../settings/settings.ts';
import type { Line } from './lines.ts';
import { countByGoods } from './quota.ts';

/** An order may keep what it `held`, which staff may have allowed. */
export function requireWithinLimits(lines: Line[], held: Line[] = []): void {
  const limited = lines.filter(({ special_limit }) => special_limit !== null);
  const kept = countByGoods(held.filter(({ special_limit }) => special_limit !== null));
  const over = [...countByGoods(limited)].flatMap(([key, count]) => {
    const line = limited.find((each) => toGoodsKey(each) === key);
    const available = Math.max(line?.special_limit ?? 0, kept.get(key) ?? 0);
    return line && count > available ? { line, available } : [];
  });
  if (over.length === 0) return;
  const listOver = (): string =>
    over
      .map(({ line, available }) => `${available} × ${lineLabel({ ...line, choices: [] })}`)
      .join('; ');
  throw wordedConflict({ code: 'over_limit', lines: toConflictLines(over) }, () =>
    t('At the special price, one order can have at most {lines}.', { lines: listOver() }),
  );
}

/** It compares only what shoppers are shown, so that trying amounts tells nobody a hidden price. */
export async function requireSpecialsAsShown(
  db: Queryable,
  wanted: Schemas['OrderLines'],
  settings: Settings,
  now: number,
): Promise<void> {
  const expecting = wanted.filter(({ special_price }) => special_price !== undefined);
  if (expecting.length === 0) return;
  const day = getSpecialsDay(settings, now);
  const offers = day
    ? await loadProductOffers(
        db,
        day,
        expecting.map(({ product }) => product),
      )
    : [];
  const hasEnded = expecting.some(({ product, attribute = null, special_price = 0 }) => {
    const own = offers.filter(({ product_id }) => product_id === product);
    return (
      (findShown(own, attribute, settings.price_visibility === 'full')?.price ?? Infinity) >
      toCents(special_price)
    );
  });
  if (hasEnded)
    throw conflict({
      code: 'special_ended',
      detail: 'A special price that you were shown has ended, so nothing is ordered yet.',
    });
}
