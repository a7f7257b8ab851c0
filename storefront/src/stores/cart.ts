import type { Order } from '@asswad/sdk';
import { create } from 'zustand';
import { MOST_LINES } from '../lib/stock.ts';
import { stored } from '../lib/storage.ts';
import { keyOf, merged, reviveLines, type CartLine } from './cart-line.ts';

interface Cart {
  lines: CartLine[];
  /** What was in the cart before 'Buy Now' replaced it. */
  setAside: CartLine[];
}

const storage = {
  lines: stored('cart', reviveLines),
  setAside: stored('cart_set_aside', reviveLines),
};
const readCart = (): Cart => ({ lines: storage.lines.read(), setAside: storage.setAside.read() });

export const useCart = create<Cart>(readCart);

for (const part of Object.values(storage)) {
  part.watch(() => {
    useCart.setState(readCart());
  });
}

/** Starts from what is stored, not from what this tab last saw, so that no other tab's change is lost. */
function change(next: (cart: Cart) => Partial<Cart>): void {
  const cart = readCart();
  const { lines, setAside } = next(cart);
  if (lines) storage.lines.write(lines);
  if (setAside) storage.setAside.write(setAside);
  useCart.setState({ lines: lines ?? cart.lines, setAside: setAside ?? cart.setAside });
}

/** Tells whether the lines fitted. If not, the cart is left as it was. */
export function addToCart(...added: CartLine[]): boolean {
  const lines = merged([...readCart().lines, ...added]);
  if (lines.length <= MOST_LINES) change(() => ({ lines }));
  return lines.length <= MOST_LINES;
}

/** A quantity of 0 removes the line. */
export function setQuantity(line: CartLine, quantity: number): void {
  change(({ lines }) => ({
    lines: lines
      .map((each) => (keyOf(each) === keyOf(line) ? { ...each, quantity } : each))
      .filter((each) => each.quantity > 0),
  }));
}

export function replaceLine(line: CartLine, other: CartLine): void {
  change(({ lines }) => ({
    lines: merged(lines.map((each) => (keyOf(each) === keyOf(line) ? other : each))),
  }));
}

export function clearCart(): void {
  change(() => ({ lines: [] }));
}

/**
 * Takes out what an order holds, and leaves whatever was added since it was sent. A cart that
 * lacks part of the order has been made anew since, and is left whole.
 */
export function removeOrdered({ items }: Order): void {
  const ordered = new Map(
    items.map((item) => [`${item.product}:${item.attribute ?? ''}`, item.quantity]),
  );
  change(({ lines }) => {
    const left = lines.map((line) => ({
      ...line,
      quantity: line.quantity - (ordered.get(keyOf(line)) ?? 0),
    }));
    const holdsAll =
      lines.filter((line) => ordered.has(keyOf(line))).length === ordered.size &&
      left.every(({ quantity }) => quantity >= 0);
    return holdsAll ? { lines: left.filter(({ quantity }) => quantity > 0) } : {};
  });
}

/** Makes one line the whole cart, and sets the others aside. */
export function buyOnly(line: CartLine): void {
  change(({ lines, setAside }) => ({
    lines: [line],
    setAside: merged([...setAside, ...lines.filter((each) => keyOf(each) !== keyOf(line))]),
  }));
}

export function bringBackSetAside(): void {
  change(({ lines, setAside }) => {
    const all = merged([...lines, ...setAside]);
    return { lines: all.slice(0, MOST_LINES), setAside: all.slice(MOST_LINES) };
  });
}

export function discardSetAside(): void {
  change(() => ({ setAside: [] }));
}

export function countOf(lines: CartLine[]): number {
  return lines.reduce((sum, line) => sum + line.quantity, 0);
}
