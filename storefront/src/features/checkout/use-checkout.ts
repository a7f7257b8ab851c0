import { NetworkError } from '@asswad/sdk';
import { useRef, useState, type SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { isRefusal } from '../../lib/api.ts';
import { firstMessages, useForm, type Form } from '../../lib/form.ts';
import type { CartLine } from '../../stores/cart-line.ts';
import { removeOrdered } from '../../stores/cart.ts';
import { pathOf, setLastOrder } from '../../stores/last-order.ts';
import { notify } from '../../ui/notify.tsx';
import {
  checkDetails,
  NO_DETAILS,
  typedDetails,
  type DeliveryDetails,
} from './delivery-details.ts';
import { sendOrder, type Sent } from './send-order.ts';

interface Checkout {
  form: Form<DeliveryDetails>;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
  isSending: boolean;
  /** Why the last try failed, where no field says so. */
  failure: string | undefined;
}

function explain(error: unknown): string {
  if (isRefusal(error)) return error.fields.order_items?.join(' ') ?? error.message;
  const cause = error instanceof NetworkError ? error.message : 'The shop did not answer properly.';
  return `${cause} It is safe to try again: you will not be sent two orders.`;
}

export function useCheckout(lines: CartLine[]): Checkout {
  const navigate = useNavigate();
  const [typed, setTyped] = useState(typedDetails.read);
  const details = { ...NO_DETAILS, ...typed };
  const form = useForm(details, (change) => {
    // A browser's autofill changes several fields before the next render.
    typedDetails.write({ ...typedDetails.read(), ...change });
    setTyped(typedDetails.read());
  });
  const [isSending, setSending] = useState(false);
  const [failure, setFailure] = useState<string>();
  // State would be too slow to stop the second of two taps.
  const isBusy = useRef(false);

  function finish({ order, wasPlacedEarlier }: Sent): void {
    typedDetails.write({});
    removeOrdered(order);
    setLastOrder(order);
    if (wasPlacedEarlier) {
      void navigate(pathOf(order), { replace: true, state: { wasPlacedEarlier } });
      return;
    }
    notify('success', "You'll get an email with your order confirmation.");
    void navigate('/', { replace: true });
  }

  async function place(element: HTMLFormElement): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSending(true);
    setFailure(undefined);
    const order_items = lines.map(({ id, attribute, quantity }) => ({
      product: id,
      attribute: attribute.id,
      quantity,
    }));
    try {
      finish(await sendOrder({ ...details, order_items }));
    } catch (error) {
      notify('error', 'Something went wrong while placing the order.');
      if (!form.reject(element, firstMessages(error))) setFailure(explain(error));
      isBusy.current = false;
      setSending(false);
    }
  }

  return { form, isSending, failure, onSubmit: (event) => form.submit(checkDetails, place)(event) };
}
