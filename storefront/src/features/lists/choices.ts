// What the shopper makes of each line of a pasted list.
import {
  availableStock,
  calmName,
  formatProductName,
  lineLabel,
  MAX_QUANTITY,
  type Wishes,
} from '@asswad/domain';
import type { Attribute, Product, Schemas } from '@asswad/sdk';

export type MatchedLine = Schemas['MatchedLine'];

export interface Offer {
  key: string;
  label: string;
  product: Product;
  variant: Attribute | undefined;
  /** The pieces that come closest to the line. */
  quantity: number;
  isAmountCertain: boolean;
  wishes: Wishes;
  available: number;
}

export interface Choice {
  /** An offer's key, `note` or `skip`. */
  key: string;
  quantity: number;
  /** Until the shopper sets the quantity themselves. */
  isInDoubt?: boolean;
}

/** Each match's best variant, and then its others. */
export function listOffers({ matches, items }: MatchedLine): Offer[] {
  return matches.flatMap((product, at) => {
    const best = product.attributes.find(({ id }) => id === items[at]?.attribute);
    return [best, ...product.attributes.filter((each) => each !== best)].map((variant) => ({
      key: `${product.id}:${variant?.id ?? ''}`,
      label: lineLabel({
        name: formatProductName(product.name),
        variant_name: variant ? calmName(variant.name) : null,
      }),
      product,
      variant,
      wishes: { choices: items[at]?.choices, note: items[at]?.note },
      quantity: variant === best ? (items[at]?.quantity ?? 1) : 1,
      isAmountCertain: variant !== best || (items[at]?.is_amount_certain ?? true),
      available: Math.min(availableStock(product, variant), MAX_QUANTITY),
    }));
  });
}

export const choose = ({ key, quantity, available, isAmountCertain }: Offer): Choice => ({
  key,
  isInDoubt: !isAmountCertain,
  quantity: Math.min(quantity, available),
});

/** A doubtful match is offered, and never added unseen. */
export function chooseFirst(line: MatchedLine): Choice {
  const [best] = listOffers(line);
  return line.is_certain && best?.available ? choose(best) : { key: 'note', quantity: 1 };
}
