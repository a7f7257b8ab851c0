import { unwrap } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import { refusalIn } from '../../lib/failures.ts';
import { dollars } from '../../lib/format.ts';
import { newKey } from '../../lib/new-key.ts';
import { whenOf } from '../../lib/order-facts.ts';
import { useShop } from '../../lib/shop.ts';
import { giveUpUnsavedWork } from '../../lib/unsaved-work.ts';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { EMPTY_DRAFT, phoneOrderOf, type Draft } from './draft.ts';
import { CallerFields, DeliveryFields, ItemFields } from './PhoneOrderFields.tsx';

export function PhoneOrderScreen(): ReactElement {
  const [{ api }, navigate] = [useShop(), useNavigate()];
  // The same for every try, so that one whose answer was lost makes no second order.
  const [key] = useState(newKey);

  async function place(draft: Draft): Promise<string> {
    const body = phoneOrderOf(draft);
    if (body.order_items.length === 0) throw new Error('Add at least one product.');
    const params = { header: { 'Idempotency-Key': key } };
    const order = await unwrap(api.POST('/orders/phone/', { params, body })).catch(
      (error: unknown) => {
        if (refusalIn(error)?.conflict?.code === 'window_unavailable' && !draft.override)
          throw new Error(
            'That window is full or closed. Choose another, or switch on “Take it even if…”.',
          );
        if (refusalIn(error)?.conflict?.code !== 'key_reused') throw error;
        throw new Error(
          'Your earlier try went through. Find it under Orders, and change it there.',
        );
      },
    );
    giveUpUnsavedWork();
    void navigate(`/orders/${order.id}`);
    return `Order #${order.id}: ${dollars(order.total_amount)}, ${whenOf(order)}.`;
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
