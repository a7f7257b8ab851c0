import {
  LINE_NOTE_LENGTH,
  MAX_ORDER_LINES,
  MAX_QUANTITY,
  pickChoices,
  toLineKey,
  type LineIdentity,
  type NamedChoice,
  type Wishes,
} from '@asswad/domain';
import type { Attribute, NewOrder, Product } from '@asswad/sdk';
import { findMainImage } from '../lib/pictures.ts';
import { asRecord, isId } from '../lib/storage.ts';

/** As kept in the browser, in a plain list under `cart`. Every later version must read this shape. */
export interface CartLine {
  /** The product's id. */
  id: number;
  name: string;
  image: string | null;
  quantity: number;
  /** For a product without variants: no id, the name 'Default' and the product's own price. */
  attribute: { id: number | null; name: string; price: string | null };
  /** These two only where it has any. */
  choices?: (NamedChoice & { id: number })[];
  note?: string;
  /** The price of a special, where the shopper was shown one. */
  special_price?: string;
  /** Only in a pre-order. */
  names?: string[];
}

export function toCartLine(
  product: Product,
  variant: Attribute | undefined,
  quantity: number,
  { choices: ids, note }: Wishes = {},
): CartLine {
  const choices = pickChoices(product.option_groups, ids);
  const special_price = (variant ?? product).special?.price;
  return {
    id: product.id,
    name: product.name,
    image: findMainImage(product)?.thumbnail ?? null,
    quantity,
    attribute: variant
      ? { id: variant.id, name: variant.name, price: variant.price }
      : { id: null, name: 'Default', price: product.price },
    ...(choices[0] && { choices }),
    ...(note && { note }),
    ...(special_price && { special_price }),
  };
}

export const toOrderItem = ({
  id,
  attribute,
  quantity,
  choices,
  note,
}: CartLine): LineIdentity & { quantity: number; note?: string } => ({
  product: id,
  attribute: attribute.id,
  quantity,
  ...(choices && { choices: choices.map((choice) => choice.id) }),
  ...(note && { note }),
});

export const cartLineKey = (line: CartLine): string => toLineKey(toOrderItem(line));

export const getVariantName = (line: CartLine): string | null =>
  line.attribute.id === null ? null : line.attribute.name;

export const toOrderItems = (lines: CartLine[]): NewOrder['order_items'] => lines.map(toOrderItem);

/** One line for each product, variant and way of cutting it, within the limit on quantity. */
export function merged(lines: CartLine[]): CartLine[] {
  const byKey = new Map<string, CartLine>();
  for (const line of lines) {
    const quantity = (byKey.get(cartLineKey(line))?.quantity ?? 0) + line.quantity;
    byKey.set(cartLineKey(line), { ...line, quantity: Math.min(quantity, MAX_QUANTITY) });
  }
  return [...byKey.values()];
}

const textOrNull = (value: unknown): string | null => (typeof value === 'string' ? value : null);

function isChoice(found: unknown): found is NamedChoice & { id: number } {
  const { id, group, name } = asRecord(found);
  return isId(id) && typeof group === 'string' && typeof name === 'string';
}

/** Keeps each stored line that can be understood, and drops the rest. */
export function reviveLines(found: unknown): CartLine[] {
  const lines = (Array.isArray(found) ? found : []).flatMap((entry): CartLine[] => {
    const { id, name, image, quantity, attribute, choices, note, special_price } = asRecord(entry);
    if (!isId(id) || typeof name !== 'string' || !isId(quantity)) return [];
    const variant = asRecord(attribute);
    return [
      {
        id,
        name,
        image: textOrNull(image),
        quantity,
        attribute: {
          id: isId(variant.id) ? variant.id : null,
          name: textOrNull(variant.name) ?? 'Default',
          price: textOrNull(variant.price),
        },
        ...(Array.isArray(choices) && choices.every(isChoice) && { choices }),
        ...(typeof note === 'string' && { note: note.slice(0, LINE_NOTE_LENGTH) }),
        ...(/^\d+\.\d\d$/.test(String(special_price)) && { special_price: String(special_price) }),
      },
    ];
  });
  return merged(lines).slice(0, MAX_ORDER_LINES);
}
