// A shopper's edits lie over the order, and so still hold when the order changes beneath them.
import { formatWishes, pickChoices, toWishes, type Wishes } from '@asswad/domain';
import type { OrderItem, Product } from '@asswad/sdk';

export interface EditedLine extends Pick<
  OrderItem,
  'product' | 'attribute' | 'name' | 'variant_name' | 'image' | 'quantity'
> {
  key: string;
  /** The order's line, unless it is new. */
  item?: number;
  /** What the order holds of it now. */
  saved: number;
  /** As they are to be, and in words. */
  wishes: Wishes & { text: string };
  /** Whether those are other than the order's. */
  isRewished?: boolean;
}

export type Edits = Record<string, EditedLine | undefined>;

/** With a substitute or in two cuts, an order can hold the same variant twice; `nth` tells those lines apart. */
export const lineKey = (product: number, attribute: number | null, nth = 0): string =>
  `${product}:${attribute ?? ''}:${nth}`;

/** The order's lines and then the added ones. A removed line stays, at 0, so that it can be put back. */
export function editedLines(items: OrderItem[], edits: Edits): EditedLine[] {
  const present = items.filter(({ quantity }) => quantity > 0);
  const kept = present.map((item, index): EditedLine => {
    const { product, attribute, name, variant_name, image, quantity: saved } = item;
    const twins = present
      .slice(0, index)
      .filter((each) => each.product === product && each.attribute === attribute);
    const key = lineKey(product, attribute, twins.length);
    return {
      key,
      item: item.id,
      product,
      attribute,
      name,
      variant_name,
      image,
      saved,
      quantity: edits[key]?.quantity ?? saved,
      wishes: edits[key]?.isRewished
        ? edits[key].wishes
        : { ...toWishes(item), text: formatWishes(item) },
      isRewished: edits[key]?.isRewished,
    };
  });
  const added = Object.values(edits).flatMap((edit) =>
    edit && edit.quantity > 0 && !kept.some(({ key }) => key === edit.key)
      ? [{ ...edit, item: undefined, saved: 0 }]
      : [],
  );
  return [...kept, ...added];
}

export const withText = (
  { option_groups }: Pick<Product, 'option_groups'>,
  wishes: Wishes,
): EditedLine['wishes'] => ({
  ...wishes,
  text: formatWishes({
    choices: pickChoices(option_groups, wishes.choices),
    note: wishes.note ?? '',
    names: wishes.names,
  }),
});
