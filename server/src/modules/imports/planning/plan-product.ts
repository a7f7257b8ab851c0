import { formatCategoryPath, MAX_PICTURES, pluralize } from '@asswad/domain';
import { flag } from '../../../db/tables.ts';
import { groupBy, typedKeys, uniqueBy } from '../../../lib/collections.ts';
import { storedPictureAt } from '../../../lib/pictures.ts';
import { quoted } from '../../../lib/text.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import {
  hasVariants,
  isKept,
  leaveOutDraft,
  listOutcomes,
  type Draft,
  type Outcome,
  type Picture,
} from '../formats/draft.ts';
import type { Catalogue } from './catalogue.ts';
import { categoryKey, findOrPlanCategory, type CategoryIndex } from './categories.ts';
import { addChange, describeEdit } from './describe.ts';
import { textOver } from './keys.ts';
import { OTHER_CATEGORY } from './match-by-name.ts';
import { toSourceKey, type Match, type Origin } from './matches.ts';
import { planSimpleOffer, planVariants, type OffersPlan } from './plan-offers.ts';
import {
  diffFields,
  isVisible,
  NEW_PRODUCT,
  type Edit,
  type ProductFields,
  type ProductPlan,
} from './plan.ts';
import { flagSlip } from './slips.ts';
import { PLENTY, type StockRules } from './stock.ts';

export interface Planning extends StockRules {
  origin: Origin;
  categories: CategoryIndex;
  /** The rows that stay off sale for want of a price. */
  unpriced: Set<Outcome>;
  slips: Set<Outcome>;
}

/** A product of the file, with the shop's if there is one, and the row that shows what becomes of it. */
type Subject = { draft: Draft; product?: WholeProduct; outcome: Outcome; planning: Planning };

const SWITCHED_OFF =
  'It stays off sale, as it is not active in the shop. Make it active there, or with a column “Active”.';

/** The variants that will have no price above 0, or an empty name for a product without variants. */
function findUnpriced(product: WholeProduct | undefined, offers?: OffersPlan): string[] {
  const edits = groupBy(offers?.variants ?? [], ({ id }) => id);
  const variants = [
    ...(product?.variants ?? []).map((each) => ({ ...each, ...edits.get(each.id)?.[0]?.set })),
    ...(edits.get(null) ?? []).map(({ set }) => set),
  ];
  if (variants[0]) return variants.filter(({ price }) => !price).map(({ name = '' }) => name);
  const price = offers?.product.price;
  return (price === undefined ? product?.price : price) ? [] : [''];
}

function planActive(
  { draft, product, outcome, planning }: Subject,
  offers: OffersPlan,
): boolean | undefined {
  if (product?.is_active) return draft.is_active;
  const unpriced = findUnpriced(product, offers);
  if (draft.isExact && draft.is_active && product && unpriced.length > 0)
    flagSlip(planning.slips, outcome, 'It goes on sale without a price.');
  if (unpriced.length > 0 && !draft.isExact) {
    planning.unpriced.add(outcome);
    const names = unpriced.filter(Boolean).slice(0, 10).map(quoted).join(', ');
    const more = unpriced.length > 10 ? ' and others' : '';
    outcome.notes.push(`It has no price${names && ` for ${names}${more}`}, so it stays off sale.`);
    return false;
  }
  if (!product && draft.is_active === false) outcome.changes.push('Off sale, as in the file');
  if (draft.isExact || draft.is_active !== undefined) return draft.is_active;
  // A list of codes and prices changes only prices.
  if (draft.name !== undefined && findUnpriced(product).length > 0) return true;
  outcome.notes.push(SWITCHED_OFF);
  return undefined;
}

function planCategory({ draft, product, outcome, planning }: Subject, plan: ProductPlan): void {
  if (product && draft.category === undefined) return;
  const [name, parent] =
    draft.category === undefined ? [OTHER_CATEGORY] : [draft.category, draft.parentCategory];
  const parentNow = parent === undefined ? undefined : product?.parent_category_name;
  if (product && categoryKey(name, parent) === categoryKey(product.category_name, parentNow))
    return;
  const known = findOrPlanCategory(planning.categories, name, parent);
  [plan.category, plan.parentCategory] = [known.name, known.parent ?? undefined];
  plan.set.category_id = known.id;
  if (!product) return;
  plan.was.category_id = product.category_id;
  const from = formatCategoryPath(product.parent_category_name, product.category_name);
  const to = formatCategoryPath(known.parent, known.name);
  addChange(outcome, `Category: ${quoted(from)} → ${quoted(to)}`);
}

function planFields(subject: Subject, offers: OffersPlan): Edit<ProductFields> {
  const { draft, product, planning } = subject;
  const [stored, wanted] = [product ?? NEW_PRODUCT, offers.product];
  wanted.name = textOver(stored.name, draft.name);
  for (const column of typedKeys(draft.values ?? {})) {
    const said = draft.values?.[column];
    Reflect.set(
      wanted,
      column,
      typeof said === 'string' ? textOver(String(stored[column]), said) : said,
    );
  }
  wanted.is_active = flag(planActive(subject, offers));
  wanted.tax_codes = draft.tax_codes;
  wanted.track_stock = flag(draft.track_stock) ?? wanted.track_stock;
  const source_key =
    product && draft.ownId === product.id ? undefined : toSourceKey(draft, planning.origin);
  if (source_key && draft.name)
    Object.assign(wanted, { source_key, source_layout: planning.origin.layout });

  const uncounted = draft.offers.filter(({ stock }) => typeof stock !== 'number');
  if (!product && wanted.track_stock && wanted.stock === undefined && uncounted.length > 0) {
    wanted.stock = PLENTY;
    for (const { outcome } of uncounted.filter(isKept))
      outcome.notes.push(`Other variants are counted, so this one draws on a stock of ${PLENTY}.`);
  }
  return diffFields<ProductFields>(product?.id ?? null, stored, wanted);
}

function planOffers(draft: Draft, match: Match | undefined, rules: StockRules): OffersPlan {
  const [[offer], count] = [draft.offers, match?.product.variants.length ?? 0];
  if (!offer || hasVariants(draft) || offer.ownId !== undefined)
    return planVariants(draft, rules, match?.product);
  if (match?.variant ?? count <= 1) return planSimpleOffer(offer, draft, match, rules);
  if (offer.price || typeof offer.stock === 'number')
    leaveOutDraft(
      draft,
      `This product has ${count} variants. Say which is meant, by its name or SKU.`,
    );
  return { product: {}, variants: [] };
}

/** Undefined where the product is left out. */
export function planProduct(
  draft: Draft,
  match: Match | undefined,
  planning: Planning,
): ProductPlan | undefined {
  const [product, outcomes] = [match?.product, listOutcomes(draft)];
  const name = (match?.variant ? undefined : draft.name) ?? product?.name ?? '';
  for (const each of outcomes) Object.assign(each, { name }, !product && { action: 'create' });
  for (const each of draft.pictureRows) each.action = 'picture';

  const offers = planOffers(draft, match, planning);
  // If the first row's own variant is left out, the next row shows what becomes of the product.
  const outcome = outcomes.find(({ action }) => action !== 'skip');
  if (!outcome) return undefined;
  const { variants, hasStandIn } = offers;
  const subject = { draft, product, outcome, planning };
  // A row that stands for one variant of several says nothing of the whole product.
  const { id, was, set } = match?.variant
    ? { id: match.product.id, was: {}, set: {} }
    : planFields(subject, offers);
  const plan: ProductPlan = { name, id, was, set, variants, hasStandIn, pictures: [] };
  if (match?.variant && !product?.is_active) outcome.notes.push(SWITCHED_OFF);
  if (match?.variant) return plan;

  if (product) describeEdit(outcome, plan, hasVariants(draft) ? [] : ['price']);
  planCategory(subject, plan);
  if (product?.is_sample && [plan, ...variants].some(isVisible))
    [plan.was.is_sample, plan.set.is_sample] = [1, 0];
  return plan;
}

/** Those that the product neither has nor waits for. One that failed before is tried again. */
export function planPictures(draft: Draft, shop: Catalogue, product?: WholeProduct): Picture[] {
  const [{ pictures, outcome }, { fetches }] = [draft, shop];
  if (pictures.length === 0) return [];
  const statuses = new Map(fetches.get(product?.id ?? 0)?.map(({ url, status }) => [url, status]));
  const has = new Set<string | undefined>(product?.images.map(({ picture }) => picture));
  const wanted = uniqueBy(pictures, ({ url }) => url).filter(
    ({ url }) => !has.has(storedPictureAt(url)) && (statuses.get(url) ?? 'failed') === 'failed',
  );
  const taken = wanted.slice(0, Math.max(MAX_PICTURES - has.size, 0));
  if (taken.length < wanted.length)
    outcome.notes.push(`A product holds at most ${MAX_PICTURES} pictures.`);
  const fresh = taken.filter(({ url }) => !statuses.has(url)).length;
  if (product && fresh > 0) addChange(outcome, pluralize(fresh, 'new picture'));
  return taken;
}
