import { NetworkError } from '@asswad/sdk';
import { useRef, useState, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { isRefusal } from '../../lib/api.ts';
import { firstMessages, useDraft, useForm, type Form } from '../../lib/form.ts';
import { orderItemsOf, type CartLine } from '../../stores/cart-line.ts';
import { removeOrdered, setQuantity } from '../../stores/cart.ts';
import { pathOf, setLastOrder } from '../../stores/last-order.ts';
import { useSession } from '../../stores/session.ts';
import { notify } from '../../ui/notify.tsx';
import { checkDetails, detailsOf, type DeliveryDetails } from './delivery-details.ts';
import { hasOpenAttempt, sendOrder, type Sent } from './send-order.ts';

interface Cart {
  lines: { line: CartLine; available: number }[];
  /** Where the shop shows a total before the order, none is placed until it is there. */
  pricing: 'ready' | 'loading' | 'failed';
  recheck: () => void;
}

interface Checkout {
  form: Form<DeliveryDetails>;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  isSending: boolean;
  /** Why the last try failed, where no field says so. */
  failure: string | undefined;
}

const SAFE_TO_RETRY = 'It is safe to try again: you will not be sent two orders.';

function explain(error: unknown): string {
  if (error instanceof NetworkError) return `${error.message} ${SAFE_TO_RETRY}`;
  if (!isRefusal(error)) return `The shop did not answer properly. ${SAFE_TO_RETRY}`;
  if (error.status === 401)
    return 'Your session has ended. Please log in again; your cart and details are kept.';
  return error.fields.order_items
    ? 'Something in your cart is no longer sold. It is marked in the summary.'
    : error.message;
}

function obstacleIn({ lines, pricing }: Cart): string | undefined {
  if (lines.every(({ available }) => available === 0))
    return 'Nothing in your cart is available now.';
  if (lines.some(({ line, available }) => available > 0 && line.quantity > available)) {
    return 'Please change the marked quantity first.';
  }
  return pricing === 'ready'
    ? undefined
    : 'We are still checking your cart with the shop. Please try again in a moment.';
}

export function useCheckout(cart: Cart): Checkout {
  const navigate = useNavigate();
  const draft = useDraft('checkout_form', detailsOf(useSession((session) => session.user)));
  const form = useForm(draft.values, draft.change);
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState(() =>
    hasOpenAttempt() ? `We did not hear back about your last try. ${SAFE_TO_RETRY}` : undefined,
  );
  // State would be too slow to stop the second of two taps.
  const isBusy = useRef(false);

  function finish({ order, wasPlacedEarlier }: Sent): void {
    removeOrdered(order);
    if (!order.user) setLastOrder(order);
    if (wasPlacedEarlier) {
      void navigate(pathOf(order), { replace: true, state: { wasPlacedEarlier } });
      return;
    }
    draft.discard();
    for (const { line, available } of cart.lines) if (available === 0) setQuantity(line, 0);
    notify(
      'success',
      order.user
        ? 'Order placed successfully!'
        : "You'll get an email with your order confirmation.",
    );
    void navigate(order.user ? '/orders' : '/', { replace: true, state: { placed: order.id } });
  }

  async function place(element: HTMLFormElement): Promise<void> {
    if (isBusy.current) return;
    // An unanswered try may itself have taken the last of the stock, so then the cart goes as it is.
    const asItIs = hasOpenAttempt();
    const obstacle = asItIs ? undefined : obstacleIn(cart);
    setFailure(obstacle);
    if (obstacle) return cart.recheck();

    isBusy.current = true;
    setSending(true);
    // What came from the profile is kept as well, in case the session ends.
    draft.change(draft.values);
    const lines = cart.lines
      .filter(({ available }) => asItIs || available > 0)
      .map(({ line }) => line);
    try {
      finish(await sendOrder({ ...draft.values, order_items: orderItemsOf(lines) }));
    } catch (error) {
      notify('error', 'Something went wrong while placing the order.');
      if (!form.reject(element, firstMessages(error))) setFailure(explain(error));
      if (isRefusal(error)) cart.recheck();
      isBusy.current = false;
      setSending(false);
    }
  }

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (cart.lines.length > 0) return form.submit(checkDetails, place)(event);
    alert('Your cart is empty. Please add items to your cart before placing an order.');
    void navigate('/shop');
  }

  return { form, isSending, failure, onSubmit };
}
