import type { Order } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useDataProvider } from 'react-admin';
import { Text } from '../../ui/inputs.tsx';
import { SavingForm } from '../../ui/SavingForm.tsx';

export function StaffFields({ order }: { order: Order }): ReactElement {
  const dataProvider = useDataProvider();
  async function save(data: object, before: object): Promise<string> {
    await dataProvider.update('orders', { id: order.id, data, previousData: before });
    return `Order #${order.id} saved.`;
  }
  const values = {
    tracking_number: order.tracking_number ?? '',
    staff_notes: order.staff_notes ?? '',
  };
  return (
    <SavingForm values={values} save={save} failure="Failed to save the order.">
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
        helperText="The customer never sees these."
      />
    </SavingForm>
  );
}
