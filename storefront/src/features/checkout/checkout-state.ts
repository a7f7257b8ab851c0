// editing ──pressed──▶ sending ──placed──▶ placed
//  │  ▲ ▲                 │
//  │  │ └────stopped──────┘   (with a problem to show)
//  │  └─ doubted: asks once about a phone number or address
//  └─ found_empty ──▶ empty
import { cartLineKey, type CartLine } from '../../stores/cart-line.ts';

/** Why nothing is ordered yet. */
export type Problem =
  | {
      type:
        | 'unanswered'
        | 'session_ended'
        | 'none_available'
        | 'short'
        | 'not_priced'
        | 'price_changed'
        | 'special_ended';
    }
  | { type: 'lines_lost'; lines: CartLine[] }
  | { type: 'failed'; error: unknown };

export interface CheckoutState {
  step: 'editing' | 'empty' | 'sending' | 'placed';
  problem?: Problem;
  /** The contact details that have been asked about. */
  doubted?: string;
  /** The keys of the lines that the shopper has seen on offer, and has not been told are gone. */
  offered: string[];
  /** They have been told that a special has ended. */
  knowsPrices?: boolean;
}

export type CheckoutAction =
  | { type: 'cart_checked'; available: string[] }
  | { type: 'doubted'; details: string }
  | { type: 'found_empty' | 'pressed' | 'placed' }
  /** `told` are the keys of the lines that it says are gone. */
  | { type: 'stopped'; problem?: Problem; told?: string[] };

export function checkoutReducer(state: CheckoutState, action: CheckoutAction): CheckoutState {
  if (state.step === 'placed') return state;
  switch (action.type) {
    case 'cart_checked':
      return { ...state, offered: [...new Set([...state.offered, ...action.available])] };
    case 'doubted':
      return { ...state, doubted: action.details };
    case 'found_empty':
      return { ...state, step: 'empty' };
    case 'pressed':
      return { ...state, step: 'sending', problem: undefined };
    case 'stopped':
      return {
        ...state,
        step: 'editing',
        problem: action.problem,
        ...(action.problem?.type === 'special_ended' && { knowsPrices: true }),
        offered: state.offered.filter((key) => !action.told?.includes(key)),
      };
    case 'placed':
      return { step: 'placed', offered: [] };
  }
}

export interface CheckedLines {
  lines: { line: CartLine; available: number; endedPrice?: string }[];
  /** Where the shop shows a total before the order, none is placed until it is there. */
  pricing: 'ready' | 'loading' | 'failed';
}

/** The cart is checked again in the background, which is no proof that the shopper saw a line go. */
export function findProblem(
  { offered }: CheckoutState,
  { lines, pricing }: CheckedLines,
): Problem | undefined {
  const gone = lines.filter(({ available }) => available === 0).map(({ line }) => line);
  const lost = gone.filter((line) => offered.includes(cartLineKey(line)));
  if (gone.length === lines.length) return { type: 'none_available' };
  if (lost.length > 0) return { type: 'lines_lost', lines: lost };
  if (lines.some(({ line, available }) => available > 0 && line.quantity > available))
    return { type: 'short' };
  return pricing === 'ready' ? undefined : { type: 'not_priced' };
}
