import { changedFields } from '@asswad/browser';
import { type Order } from '@asswad/sdk';
import { useRef, type ReactElement } from 'react';
import { patchOrder, useOrderChange } from '../../entities/order/order-change.ts';
import { Text } from '../../ui/inputs.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';
import { api } from '../../providers/api.ts';

type Values = Record<'tracking_number' | 'staff_notes', string>;

const toFormValues = (order: Order): Values => ({
  tracking_number: order.tracking_number ?? '',
  staff_notes: order.staff_notes ?? '',
});

export function StaffFields({ order }: { order: Order }): ReactElement {
  const change = useOrderChange();
  const acknowledged = useRef<Partial<Values>>({});

  // Only a change to the same field is a clash, and the first Save shows it.
  async function save(typed: Values, earlier: Values[]): Promise<string> {
    const mine = changedFields(typed, ...earlier);
    const now = await api.get('/orders/{id}/', { path: { id: order.id } });
    const known = [...earlier, acknowledged.current];
    const clashes = Object.entries(toFormValues(now)).filter(
      ([name, text]) => name in mine && known.every((each) => each[name as keyof Values] !== text),
    );
    if (clashes.length > 0) {
      acknowledged.current = toFormValues(now);
      const texts = clashes.map(([, text]) => `“${text}”`).join(' and ');
      throw new Error(`A colleague has just written ${texts} there. Save again to replace it.`);
    }
    await change(now, patchOrder(mine));
    acknowledged.current = {};
    return `Order #${order.id} saved.`;
  }

  return (
    <SavingForm values={toFormValues(order)} save={save} failure="Failed to save the order.">
      <Text
        source="tracking_number"
        label="Tracking number"
        maxLength={100}
        helperText="The customer sees this."
      />
      <Text
        source="staff_notes"
        label="Staff notes"
        multiline
        minRows={2}
        maxLength={5000}
        helperText="The customer never sees these. A packer and the driver do."
      />
    </SavingForm>
  );
}
