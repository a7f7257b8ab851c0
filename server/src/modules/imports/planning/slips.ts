// Rows that can be applied, and are probably a mistake.
import { isFarOff, pluralize, toOptionalCents } from '@asswad/domain';
import { groupBy } from '../../../lib/collections.ts';
import { quoted } from '../../../lib/text.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { isKept, type Draft, type Outcome } from '../formats/draft.ts';
import { nameKey, skuKey } from './keys.ts';
import type { ProductPlan } from './plan.ts';

const ROWS_NAMED = 10;

export function flagSlip(slips: Set<Outcome>, outcome: Outcome, reason: string): void {
  slips.add(outcome);
  outcome.notes.push(reason);
}

function priceSlip({ old_price, price }: Outcome): string | undefined {
  const [before, after] = [toOptionalCents(old_price), toOptionalCents(price)];
  if (after === 0 && before !== 0) return 'Its price is 0.';
  if (!before || !after || !isFarOff(before, after)) return undefined;
  if (after > before) return `The price is ${Math.round(after / before)} times the old one.`;
  return `The price is ${Math.round((100 * after) / before)}% of the old one.`;
}

/** The SKUs that this import gives to something, and that something else will have too. */
function repeatedSkus(plans: ProductPlan[], products: WholeProduct[]): Set<string> {
  const skus = new Map<unknown, string>(products.map(({ id, sku }) => [id, sku]));
  for (const { id, sku } of products.flatMap(({ variants }) => variants)) skus.set(-id, sku);
  const given: string[] = [];
  for (const plan of plans)
    for (const { id, set } of [plan, ...plan.variants]) {
      if (set.sku === undefined) continue;
      skus.set(id === null ? set : set === plan.set ? id : -id, set.sku);
      given.push(skuKey(set.sku));
    }
  const holders = groupBy([...skus.values()].filter(Boolean), skuKey);
  return new Set(given.filter((key) => holders.get(key)?.[1]));
}

/** Adds to `slips`, and gives the notice about them all. */
export function flagSlips(
  slips: Set<Outcome>,
  drafts: Draft[],
  ...shop: Parameters<typeof repeatedSkus>
): string[] {
  const repeated = repeatedSkus(...shop);
  for (const { offers } of drafts) {
    const byName = groupBy(offers.filter(isKept), ({ name = '' }) => nameKey(name));
    for (const { outcome, sku, name } of offers) {
      if (outcome.action === 'same' || outcome.action === 'skip') continue;
      const reasons = [
        priceSlip(outcome),
        sku && repeated.has(skuKey(sku)) && `Something else has the SKU ${quoted(sku)} too.`,
        name && byName.get(nameKey(name))?.[1] && `Another variant is named ${quoted(name)} too.`,
      ];
      for (const reason of reasons) if (reason) flagSlip(slips, outcome, reason);
    }
  }
  const rows = [...slips].map(({ row }) => row).sort((a, b) => a - b);
  const named = rows.slice(0, ROWS_NAMED).join(', ') + (rows[ROWS_NAMED] ? ' and more' : '');
  const notice = `${pluralize(rows.length, 'row')} may hold a slip (${named}). Check the notes there first.`;
  return rows.length > 0 ? [notice] : [];
}
