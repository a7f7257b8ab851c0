import { emptyDraft, leaveOut, leaveOutDraft, type Draft, type Offer } from '../formats/draft.ts';
import type { Match } from './matches.ts';
import { matchVariants } from './plan-offers.ts';

/** What is left of a draft where only stock and prices are taken. */
export function narrowDraft(draft: Draft, match: Match | undefined): Draft | undefined {
  const variants = matchVariants(draft.offers, match?.product.variants);
  const isTracked = match?.product.track_stock === 1;
  const offers = draft.offers.flatMap((offer): Offer | [] => {
    const { outcome, price, loneSale, original_price, price_unit, isStockAWeight } = offer;
    const prices = { price, loneSale, original_price, price_unit };
    const { stock, isInStock } = isTracked && offer.stock !== null ? offer : {};
    if (!isTracked && typeof offer.stock === 'number')
      outcome.notes.push('Its stock is not tracked in the shop.');
    const { name, id: ownId } = (offer.name && variants.get(offer)) || {};
    if (match && (ownId || !offer.name))
      return { outcome, ...prices, stock, isInStock, isStockAWeight, name, ownId };
    leaveOut(outcome, 'The shop does not have it.');
    return [];
  });
  if (!offers[0]) leaveOutDraft(draft, 'The shop does not have it.');
  return (
    offers[0] && {
      ...emptyDraft(draft.outcome),
      stock: isTracked ? draft.stock : undefined,
      offers,
    }
  );
}
