import {
  availableStock,
  formatProductName,
  hasOwnStock,
  MAX_ORDER_LINES,
  MAX_QUANTITY,
  t,
  type Wishes,
} from '@asswad/domain';
import type { Attribute, Product } from '@asswad/sdk';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { firstChoice } from '../../lib/stock.ts';
import { cartLineKey, toCartLine, type CartLine } from '../../stores/cart-line.ts';
import {
  addToCart,
  buyOnly,
  countPieces,
  removeLine,
  setQuantity,
  useCart,
} from '../../stores/cart.ts';
import { notify } from '../../ui/notify.ts';

export interface Purchase {
  /** As it is said in a sentence. */
  name: string;
  /** One piece, as it is chosen. */
  line: CartLine;
  /** Set where its cut has yet to be chosen, on its own page: how much of it the cart holds in any cut. */
  toChoose: number | undefined;
  variant: Attribute | undefined;
  choose: (variantId: number) => void;
  /** Null while prices are hidden. */
  price: string | null;
  /** The most that one line can hold; 0 where the choice is sold out. */
  available: number;
  /** That few are left. */
  note: string | undefined;
  /** That it is on special, and its limit. */
  offer: string | undefined;
  inCart: number;
  /** `available`, less what the cart's other lines take from the same stock. */
  mostInCart: number;
  /** `isQuiet` where many are added in a row, and a toast would cover the next. */
  add: (quantity: number, isQuiet?: boolean) => void;
  setInCart: (quantity: number) => void;
  buyNow: (quantity: number) => void;
}

/** The chosen variant of a product and the ways to buy it, for a card and for the product page. */
export function usePurchase(product: Product, firstId?: number, wishes?: Wishes): Purchase {
  const navigate = useNavigate();
  const lines = useCart((cart) => cart.lines);
  const [chosenId, choose] = useState(
    () => firstId ?? lines.find((line) => line.id === product.id)?.attribute.id,
  );
  const variant = product.attributes.find(({ id }) => id === chosenId) ?? firstChoice(product);
  const line = toCartLine(product, variant, 1, wishes);

  const sharesStock = (id: number | null): boolean =>
    product.attributes.some((each) => each.id === id && !hasOwnStock(each));
  const own = lines.filter(({ id }) => id === product.id);
  const rivals = own.filter(
    (each) =>
      cartLineKey(each) !== cartLineKey(line) &&
      (each.attribute.id === line.attribute.id ||
        (sharesStock(line.attribute.id) && sharesStock(each.attribute.id))),
  );
  const name = formatProductName(product.name);
  const { special } = variant ?? product;
  const [stock, limit] = [availableStock(product, variant), special?.limit ?? MAX_QUANTITY];
  const otherCuts = rivals.filter((each) => each.attribute.id === line.attribute.id);
  return {
    name,
    line,
    toChoose: product.option_groups.length > 0 && !wishes ? countPieces(own) : undefined,
    mostInCart: Math.min(
      stock - countPieces(rivals),
      limit - (special?.limit ? countPieces(otherCuts) : 0),
    ),
    variant,
    choose,
    price: line.special_price ?? line.attribute.price,
    available: Math.min(stock, limit),
    note: stockNote(stock),
    offer: special && (special.limit ? t('Special, limit {limit}', { limit }) : t('Special')),
    inCart: lines.find((each) => cartLineKey(each) === cartLineKey(line))?.quantity ?? 0,
    add(quantity, isQuiet): void {
      if (!addToCart({ ...line, quantity }))
        notify(
          'error',
          t('A cart holds at most {count} different items.', { count: MAX_ORDER_LINES }),
        );
      else if (!isQuiet) notify('success', t('Successfully added to cart!'));
    },
    setInCart(quantity): void {
      if (quantity > 0) setQuantity(line, quantity);
      else notify('success', t('Removed {name}.', { name }), removeLine(line));
    },
    buyNow(quantity): void {
      if (product.option_groups.length > 0 && !wishes) {
        navigate(`/productpage/${product.id}`, { state: { variantId: variant?.id } });
        return;
      }
      buyOnly({ ...line, quantity });
      navigate('/checkout');
    },
  };
}

const FEW = 5;

function stockNote(available: number): string | undefined {
  if (available === 0) return t('Sold out');
  return available <= FEW ? t('Only {count} left', { count: available }) : undefined;
}
