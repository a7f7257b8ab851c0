// Where each offer's price and stock go: to the product itself, or to a variant, old or new.
import { fromOptionalCents, MAX_VARIANTS, pluralize } from '@asswad/domain';
import type { Row } from '../../../db/tables.ts';
import { sortByAmount } from '../../../lib/sort-name.ts';
import { parseBarcodes } from '../../catalog/barcodes.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import {
  isKept,
  isWeighed,
  leaveOut,
  type Draft,
  type Goods,
  type Offer,
  type Outcome,
} from '../formats/draft.ts';
import { addChange, describeEdit } from './describe.ts';
import { nameKey, skuKey, skuOver, textOver, variantKey } from './keys.ts';
import type { Match } from './matches.ts';
import {
  diffFields,
  NEW_VARIANT,
  type Edit,
  type ProductFields,
  type ProductPlan,
  type VariantFields,
} from './plan.ts';
import { newCount, takeYes, type StockRules } from './stock.ts';

type Variant = Row<'variants'>;
type Fields = Partial<VariantFields>;
export type OffersPlan = Pick<ProductPlan, 'variants' | 'hasStandIn'> & {
  product: Partial<ProductFields>;
};

const UNCOUNTED = { stock: null, imported_stock: null };
const MAX_BARCODES = 20;

type Stockroom = { barcodes?: string; cost?: number | null };

/** Any other file than our own export only adds barcodes. */
function planStockroom(said: Goods, stored: Stockroom | undefined, draft: Draft): Stockroom {
  const kept = stored?.barcodes && !draft.isExact ? parseBarcodes(stored.barcodes) : [];
  const all = said.barcodes && [...kept, ...said.barcodes].slice(0, MAX_BARCODES);
  return { cost: said.cost, barcodes: all && JSON.stringify(all) };
}

/** A sale price without a usual one is set against the shop's, and a blank one goes back to that. */
function withUsualPrice(offer: Offer, stored: Variant | WholeProduct | undefined): Offer {
  const { loneSale } = offer;
  const usual = stored?.original_price ?? stored?.price;
  if (loneSale === undefined || !usual) return offer;
  if (loneSale) return { ...offer, original_price: usual > loneSale ? usual : null };
  return stored?.original_price ? { ...offer, price: usual, original_price: null } : offer;
}

function inPieces(offer: Offer, variant: Variant | undefined): Offer {
  const weight = variant?.nominal_weight;
  if (!offer.isStockAWeight || !offer.stock || !weight || weight === 1000) return offer;
  const stock = Math.floor((offer.stock * 1000) / weight);
  offer.outcome.notes.push(`Its stock is a weight, which makes ${pluralize(stock, 'piece')}.`);
  return { ...offer, stock };
}

function showPrices(outcome: Outcome, price: Offer['price'], before: number | null = null): void {
  outcome.old_price = fromOptionalCents(before);
  outcome.price = fromOptionalCents(price === undefined ? before : price);
  if (price === undefined && before && outcome.notes.some((note) => note.includes('price')))
    outcome.notes.push('The price stays as it is.');
}

/** Without a variant, it plans a new one. */
function planVariant(
  offer: Offer,
  variant: Variant | undefined,
  ...more: (Fields | undefined)[]
): Edit<VariantFields> {
  const { outcome, original_price, price_unit, nominal_weight, tax_codes } = offer;
  const wanted = {
    price: offer.price ?? undefined,
    original_price,
    price_unit,
    nominal_weight,
    tax_codes,
  };
  Object.assign(wanted, ...more);
  const edit = diffFields<VariantFields>(variant?.id ?? null, variant ?? NEW_VARIANT, wanted);
  outcome.variant_name = edit.set.name ?? variant?.name ?? null;
  if (variant) showPrices(outcome, wanted.price, variant.price);
  if (variant) describeEdit(outcome, edit, ['price']);
  else if (isWeighed(offer)) outcome.changes.push(`Price per ${price_unit ?? ''}`);
  return edit;
}

/** A row that names no variant. A product that may be in carts gets one only to be sold by weight. */
export function planSimpleOffer(
  said: Offer,
  draft: Draft,
  match: Match | undefined,
  rules: StockRules,
): OffersPlan {
  const [{ outcome }, product] = [said, match?.product];
  const variant = match?.variant ?? product?.variants[0];
  const offer = withUsualPrice(inPieces(said, variant), variant ?? product);
  const [own, shared]: [Fields, Partial<ProductFields>] = [{}, {}];

  const hasOwnSku = variant && (match?.variant ?? variant.sku !== '');
  (hasOwnSku ? own : shared).sku = skuOver((hasOwnSku ? variant : product)?.sku ?? '', offer.sku);

  const hasOwnStock = variant && (match?.variant ?? variant.stock !== null);
  const holder = hasOwnStock ? variant : product;
  const count = newCount(offer, rules, holder);
  const isSoldOut = product?.track_stock === 1 && (holder?.stock ?? product.stock) <= 0;
  const yes = holder && takeYes(offer, holder, isSoldOut, rules.recount);
  // A product that is back without a count is no longer counted.
  const isBack = !hasOwnStock && yes?.stock !== undefined && delete yes.stock;
  Object.assign(
    hasOwnStock ? own : shared,
    offer.stock === null && { imported_stock: null },
    yes,
    count,
  );

  const isOnVariant = variant && (hasOwnSku || variant.cost !== null);
  Object.assign(
    isOnVariant ? own : shared,
    planStockroom(offer, isOnVariant ? variant : product, draft),
  );
  if (!match?.variant)
    shared.track_stock = count ? 1 : offer.stock === null || isBack ? 0 : undefined;
  else if (count && !product?.track_stock)
    outcome.notes.push('Its product’s stock is not tracked.');
  if (variant) return { product: shared, variants: [planVariant(offer, variant, own)] };

  showPrices(outcome, offer.price, product?.price);
  const isNewOnSale = !product && !draft.isExact && Boolean(offer.original_price);
  const hasStandIn = Boolean(offer.price) && (isNewOnSale || isWeighed(offer));
  [shared.price, shared.original_price] = hasStandIn
    ? [null, null]
    : [offer.price, offer.original_price];
  if (!hasStandIn) return { product: shared, variants: [] };
  const name = isWeighed(offer) ? 'By weight' : 'Each';
  const variants = [planVariant(offer, undefined, { name })];
  if (product) addChange(outcome, `Gets the variant “${name}”, to be sold so`);
  return { product: shared, variants, hasStandIn };
}

export function matchVariants(offers: Offer[], variants: Variant[] = []): Map<Offer, Variant> {
  type Test = (offer: Offer, variant: Variant) => boolean;
  const [matched, free] = [new Map<Offer, Variant>(), new Set(variants)];
  const hasName: Test = ({ name = '' }, variant) => nameKey(name) === nameKey(variant.name);
  const hasSku: Test = ({ sku = '' }, variant) => sku !== '' && skuKey(sku) === skuKey(variant.sku);
  const tests: Test[] = [
    (offer, { id }): boolean => offer.ownId === id,
    (offer, variant): boolean => hasSku(offer, variant) && hasName(offer, variant),
    (offer, variant): boolean =>
      hasSku(offer, variant) &&
      variants.filter((each) => hasSku(offer, each)).length === 1 &&
      offers.filter((each) => hasSku(each, variant)).length === 1,
    hasName,
    (offer, { name }): boolean => variantKey(name) === variantKey(offer.name ?? ''),
  ];
  for (const test of tests)
    for (const offer of offers.filter((each) => free.size > 0 && !matched.has(each))) {
      const variant = [...free].find((each) => test(offer, each));
      if (variant && free.delete(variant)) matched.set(offer, variant);
    }
  return matched;
}

export function planVariants(draft: Draft, rules: StockRules, product?: WholeProduct): OffersPlan {
  const { offers } = draft;
  const [matched, held] = [matchVariants(offers, product?.variants), product?.variants.length ?? 0];
  // A variant must have a price, so one without can only wait at 0 in a product that is off sale.
  const mayLackPrice = !product?.is_active && offers.every(({ price }) => !price);
  const isCounted =
    product?.track_stock === 1 || offers.some(({ stock }) => typeof stock === 'number');
  // Our own export lists variants as they are shown, which may be an order made by hand.
  const named = offers.map(({ name = '' }) => ({ name }));
  const isHandOrdered =
    !product && draft.isExact && sortByAmount(named).some((each, at) => each !== named[at]);
  const plan: OffersPlan = { product: {}, variants: [] };
  let room = MAX_VARIANTS - held;

  for (const [at, offer] of offers.entries()) {
    const [{ outcome, name, sku }, variant] = [offer, matched.get(offer)];
    const count = newCount(inPieces(offer, variant), rules, variant);
    const [stock, stockroom] = [
      offer.stock === null ? UNCOUNTED : count,
      planStockroom(offer, variant, draft),
    ];
    outcome.variant_name = name ?? null;
    if (variant) {
      const names = { name: textOver(variant.name, name), sku: skuOver(variant.sku, sku) };
      const isSoldOut = isCounted && (variant.stock ?? product?.stock ?? 0) <= 0;
      const yes = takeYes(offer, variant, isSoldOut, rules.recount || !product?.track_stock);
      plan.variants.push(
        planVariant(withUsualPrice(offer, variant), variant, names, stockroom, stock, yes),
      );
    } else if (!name) leaveOut(outcome, 'The variant has no name.');
    else if (offer.price === undefined && !mayLackPrice)
      leaveOut(outcome, [...outcome.notes, 'This variant has no price.'].join(' '));
    else if ((room -= 1) < 0)
      leaveOut(outcome, `A product holds at most ${MAX_VARIANTS} variants.`);
    else {
      const position = isHandOrdered ? at : undefined;
      plan.variants.push(planVariant(offer, undefined, { name, sku, position }, stock, stockroom));
      if (product) outcome.notes.push('It is a new variant of a product that the shop has.');
      showPrices(outcome, offer.price);
      outcome.action = 'create';
    }
    if (count && isKept(offer)) plan.product.track_stock = 1;
  }

  const shared = newCount(draft, rules, product);
  const isUncounted = offers.length >= held && offers.every(({ stock }) => stock === null);
  if (shared) Object.assign(plan.product, shared, { track_stock: 1 });
  else if (isUncounted && draft.stock === undefined) plan.product.track_stock = 0;
  plan.product.sku = skuOver(product?.sku ?? '', draft.sku);
  Object.assign(plan.product, { price: draft.price }, planStockroom(draft, product, draft));
  return plan;
}
