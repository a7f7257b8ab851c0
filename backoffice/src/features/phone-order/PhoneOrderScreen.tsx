import { formatMoney } from '@asswad/domain';
import { newIdempotencyKey, storedEarlier, type Order } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { formatDelivery } from '../../entities/order/order-facts.ts';
import { findClientError } from '../../lib/failures.ts';
import { useToast } from '../../lib/toast.tsx';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { EMPTY_DRAFT, toPhoneOrder, type Draft } from './draft.ts';
import { CallerFields, DeliveryFields, ItemFields } from './PhoneOrderFields.tsx';
import { api } from '../../providers/api.ts';

function withAdvice(error: unknown, { override }: Draft): unknown {
  const conflict = findClientError(error)?.conflict;
  if (
    conflict &&
    ['blocked_contact', 'below_minimum', 'over_limit', 'too_late'].includes(conflict.code)
  )
    return new Error(
      `${conflict.detail} To take the order all the same, switch on “Take it even if…”.`,
    );
  return conflict?.code === 'window_unavailable' && !override
    ? new Error('That window is full or closed. Choose another, or switch on “Take it even if…”.')
    : error;
}

export default function PhoneOrderScreen(): ReactElement {
  const [navigate, toast] = [useNavigate(), useToast()];
  // The same for every try, so that one whose answer was lost makes no second order.
  const [key] = useState(newIdempotencyKey);

  function open({ id }: Order): void {
    giveUpUnsavedWork();
    void navigate(`/orders/${id}`);
  }

  async function place(draft: Draft): Promise<string | undefined> {
    const body = toPhoneOrder(draft);
    if (body.order_items.length === 0) throw new Error('Add at least one product.');
    const params = { header: { 'Idempotency-Key': key } };
    try {
      const order = await api.post('/orders/phone/', { ...params, body });
      open(order);
      return `Order #${order.id}: ${formatMoney(order.total_amount)}, ${formatDelivery(order)}.`;
    } catch (error) {
      const stored = storedEarlier(error) as Order | undefined;
      if (!stored) throw withAdvice(error, draft);
      open(stored);
      toast.error(
        `Your earlier try was placed as order #${stored.id}, without your last changes. Make them here.`,
      );
      return undefined;
    }
  }

  return (
    <Screen title="Phone order" back={{ to: '/orders', label: 'Orders' }} width={720}>
      <SavingForm
        values={EMPTY_DRAFT}
        save={place}
        submitLabel="Place order"
        failure="Failed to place the order."
      >
        <CallerFields />
        <ItemFields />
        <DeliveryFields />
      </SavingForm>
    </Screen>
  );
}
