// Stock as a till counts it.
import { setImmediate } from 'node:timers/promises';
import { toBarcodeKey } from '@asswad/domain';
import type { Schemas } from '@asswad/sdk/types';
import { transact, type Database, type Queryable } from '../../db/database.ts';
import { lockCatalog } from '../../db/locks.ts';
import { chunk, groupBy, lazy } from '../../lib/collections.ts';
import { badField } from '../../lib/http-errors.ts';
import { parseBarcodes } from '../catalog/barcodes.ts';
import { skuKey } from '../imports/planning/keys.ts';
import { setStock } from '../inventory/count-stock.ts';
import { stockKey, type StockId } from '../inventory/movements.ts';
import { countInOrders } from '../inventory/shelves.ts';

type Target = StockId & { isTracked: boolean };
type Level = Schemas['Level'];

/** Orders wait for one batch at most. */
const LEVELS_AT_ONCE = 250;

/** Each SKU and barcode, with every stock that it may mean. */
async function loadCodes(db: Queryable): Promise<(Target & { sku: string; barcodes: string })[]> {
  const products = await db
    .selectFrom('products')
    .select(['id', 'sku', 'barcodes', 'track_stock'])
    .execute();
  await setImmediate();
  const variants = groupBy(
    await db
      .selectFrom('variants')
      .select(['id', 'product_id', 'sku', 'barcodes', 'stock'])
      .execute(),
    (each) => each.product_id,
  );
  return products.flatMap(({ id: product_id, sku, barcodes, track_stock }) => {
    const shared = { product_id, variant_id: null, isTracked: track_stock === 1, sku, barcodes };
    const own = (variants.get(product_id) ?? []).map((each) => ({
      ...shared,
      variant_id: each.stock === null ? null : each.id,
      sku: each.sku,
      barcodes: each.barcodes,
    }));
    // Where nothing draws on the product's own stock, its codes mean its variants, unless one has them itself.
    const holders =
      own.length === 0 || own.some(({ variant_id }) => variant_id === null) ? [shared] : own;
    const ownSku = own.some((each) => each.sku === sku) ? '' : sku;
    return [...own, ...holders.map((each) => ({ ...each, sku: ownSku, barcodes }))];
  });
}

async function createFinder(db: Queryable): Promise<(level: Level) => Target[]> {
  const codes = await loadCodes(db);
  const withSku = codes.filter(({ sku }) => sku);
  const byExactSku = lazy(() => groupBy(withSku, ({ sku }) => sku));
  const bySku = lazy(() => groupBy(withSku, ({ sku }) => skuKey(sku)));
  const byBarcode = lazy(() =>
    groupBy(
      codes.flatMap((each) => parseBarcodes(each.barcodes).map((code) => ({ ...each, code }))),
      ({ code }) => toBarcodeKey(code),
    ),
  );
  return ({ sku, barcode }) =>
    (sku && (byExactSku().get(sku) ?? bySku().get(skuKey(sku)))) ||
    (barcode && byBarcode().get(toBarcodeKey(barcode))) ||
    [];
}

export async function setLevels(
  db: Database,
  username: string,
  { levels, after }: Schemas['Levels'],
): Promise<Schemas['LevelsOutcome']> {
  const nameless = levels.findIndex(({ sku, barcode }) => !sku && !barcode);
  if (nameless >= 0)
    throw badField('levels', 'required', `Item ${nameless + 1}: Give a sku or a barcode.`);
  const find = await createFinder(db.read);
  const outcome: Schemas['LevelsOutcome'] = {
    updated: 0,
    unknown: [],
    ambiguous: [],
    untracked: [],
  };
  const matched = levels.flatMap((level) => {
    const [targets, code] = [find(level), level.sku || level.barcode || ''];
    const [target] = targets;
    if (target && targets.every((each) => stockKey(each) === stockKey(target)))
      return { ...target, code, on_hand: Math.floor(level.on_hand) };
    outcome[target ? 'ambiguous' : 'unknown'].push(code);
    return [];
  });
  const wanted = [...groupBy(matched, stockKey).values()].flatMap((alike) => {
    const isClear = alike.every(({ on_hand }) => on_hand === alike[0]?.on_hand);
    for (const { code, isTracked } of alike)
      if (!isClear || !isTracked) outcome[isClear ? 'untracked' : 'ambiguous'].push(code);
    return isClear ? alike.slice(0, 1) : [];
  });
  for (const batch of chunk(wanted, LEVELS_AT_ONCE)) {
    await setImmediate();
    outcome.updated += await transact(db, async (trx) => {
      await lockCatalog(trx, 'exclusive');
      const held = await countInOrders(trx, { leftAfter: after });
      const counts = batch.map(({ product_id, variant_id, on_hand }) => ({
        product_id,
        variant_id,
        stock: Math.max(0, on_hand - (held.get(stockKey({ product_id, variant_id })) ?? 0)),
      }));
      return setStock(trx, counts, { reason: 'count', username, note: 'From the till' });
    });
  }
  return outcome;
}
