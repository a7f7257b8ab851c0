import { MAX_ORDER_LINES, toLineKey } from '@asswad/domain';
import type { NewOrder } from '@asswad/sdk';
import { create } from 'zustand';
import { stored } from '../lib/storage.ts';
import { cartLineKey, merged, reviveLines, type CartLine } from './cart-line.ts';

interface Cart {
  lines: CartLine[];
  /** What was in the cart before 'Buy Now' replaced it. */
  setAside: CartLine[];
}

const storage = {
  lines: stored('cart', reviveLines),
  setAside: stored('cart_set_aside', reviveLines),
};
const emptiedAt = stored('cart_emptied_at', Number);
const setAsideAt = stored('cart_set_aside_at', Number);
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
  if (lines?.length === 0) emptiedAt.write(Date.now());
  if (setAside) storage.setAside.write(setAside);
  useCart.setState({ lines: lines ?? cart.lines, setAside: setAside ?? cart.setAside });
}

function less(lines: CartLine[], takenFrom: (line: CartLine) => number): CartLine[] {
  return lines
    .map((line) => ({ ...line, quantity: line.quantity - takenFrom(line) }))
    .filter((line) => line.quantity > 0);
}

/** Tells whether the lines fitted. If not, the cart is left as it was. */
export function addToCart(...added: CartLine[]): boolean {
  const lines = merged([...readCart().lines, ...added]);
  if (lines.length <= MAX_ORDER_LINES) change(() => ({ lines }));
  return lines.length <= MAX_ORDER_LINES;
}

/** As `addToCart`, but what is in the cart already counts, so doing it twice adds nothing. */
export const topUpCart = (...wanted: CartLine[]): boolean =>
  addToCart(...lessHeld(merged(wanted), readCart().lines));

function lessHeld(lines: CartLine[], held: CartLine[]): CartLine[] {
  return less(
    lines,
    (line) => held.find((each) => cartLineKey(each) === cartLineKey(line))?.quantity ?? 0,
  );
}

/** Takes lines out, and gives the way to put them back in their places. */
function takeOut(part: keyof Cart, isMeant: (line: CartLine) => boolean): () => void {
  const before = readCart()[part];
  change(() => ({ [part]: before.filter((line) => !isMeant(line)) }));
  return () =>
    change((cart) => {
      const lines = [...cart[part]];
      for (const [at, line] of before.entries())
        if (isMeant(line) && !lines.some((each) => cartLineKey(each) === cartLineKey(line)))
          lines.splice(at, 0, line);
      return { [part]: lines.slice(0, MAX_ORDER_LINES) };
    });
}

export const removeLine = (line: CartLine): (() => void) =>
  takeOut('lines', (each) => cartLineKey(each) === cartLineKey(line));
export const clearCart = (): (() => void) => takeOut('lines', () => true);
export const discardSetAside = (): (() => void) => takeOut('setAside', () => true);

/** A line that is in both keeps the larger quantity, since one was picked out of the other. */
function joined(some: CartLine[], others: CartLine[]): CartLine[] {
  return merged([...some, ...lessHeld(others, some)]);
}

export function setQuantity(line: CartLine, quantity: number): void {
  change(({ lines }) => ({
    lines: lines.map((each) =>
      cartLineKey(each) === cartLineKey(line) ? { ...each, quantity } : each,
    ),
  }));
}

export function replaceLine(line: CartLine, other: CartLine): void {
  change(({ lines }) => ({
    lines: merged(lines.map((each) => (cartLineKey(each) === cartLineKey(line) ? other : each))),
  }));
}

/**
 * Takes out what an order was placed with, and leaves whatever was added since it was sent. A cart that has
 * been emptied since then is a new one, and is left whole. One that was set aside since
 * is where the order came from.
 */
export function removeOrdered(items: NewOrder['order_items'], sentAt: number): void {
  const countOrdered = (line: CartLine): number =>
    items.find((item) => toLineKey(item) === cartLineKey(line))?.quantity ?? 0;
  if (setAsideAt.read() > sentAt)
    change(({ setAside }) => ({ setAside: less(setAside, countOrdered) }));
  else if (emptiedAt.read() <= sentAt)
    change(({ lines }) => ({ lines: less(lines, countOrdered) }));
}

/** Makes one line the whole cart, and sets the cart aside as it is, unless it is just that line. */
export function buyOnly(line: CartLine): void {
  change(({ lines, setAside }) => {
    if (
      lines.every(
        (each) => cartLineKey(each) === cartLineKey(line) && each.quantity <= line.quantity,
      )
    )
      return { lines: [line] };
    setAsideAt.write(Date.now());
    return { lines: [line], setAside: joined(setAside, lines) };
  });
}

export function bringBackSetAside(): void {
  change(({ lines, setAside }) => {
    setAsideAt.write(0);
    const all = joined(setAside, lines);
    return { lines: all.slice(0, MAX_ORDER_LINES), setAside: all.slice(MAX_ORDER_LINES) };
  });
}

export function countPieces(lines: CartLine[]): number {
  return lines.reduce((sum, line) => sum + line.quantity, 0);
}
