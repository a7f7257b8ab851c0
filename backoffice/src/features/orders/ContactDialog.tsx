import { isPickup, type PayBy } from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { OrderDialog, type OrderDialogProps } from '../../entities/order/OrderDialog.tsx';
import { PayBySelect } from '../../entities/order/PayBySelect.tsx';
import { Soft } from '../../ui/Panel.tsx';
import type { Order } from '@asswad/sdk';
import { LanguageSelect } from '../../entities/shop/LanguageSelect.tsx';
import { patchOrder } from '../../entities/order/order-change.ts';
import { TextBox } from '../../ui/TextBox.tsx';

const FIELDS = [
  { name: 'customer_name', label: 'Name', maxLength: 401 },
  { name: 'contact_number', label: 'Phone', maxLength: 50 },
  { name: 'customer_email', label: 'E-mail', maxLength: 254 },
  { name: 'shipping_address', label: 'Address', maxLength: 1000 },
] as const;

export function ContactDialog(props: OrderDialogProps): ReactElement {
  const [typed, setTyped] = useState<Partial<Record<(typeof FIELDS)[number]['name'], string>>>({});
  const [pay_by, setPayBy] = useState<PayBy>();
  const [language, setLanguage] = useState<Order['language']>();
  const { order } = props;
  return (
    <OrderDialog
      {...props}
      title="Correct the details"
      confirm="Save"
      send={patchOrder({ ...typed, pay_by, language })}
      done={() => 'Saved.'}
    >
      {FIELDS.filter(({ name }) => name !== 'shipping_address' || !isPickup(order)).map(
        ({ name, label, maxLength }) => (
          <TextBox
            key={name}
            label={label}
            multiline={name === 'shipping_address'}
            value={typed[name] ?? props.order[name]}
            maxLength={maxLength}
            onChange={(text) => setTyped({ ...typed, [name]: text })}
          />
        ),
      )}
      <PayBySelect
        value={pay_by ?? order.pay_by}
        fulfilment={order.fulfilment}
        userId={order.user?.id}
        onChange={setPayBy}
      />
      <LanguageSelect
        label="Language of their mail"
        value={language ?? order.language}
        onChange={setLanguage}
      />
      {typed.customer_email !== undefined &&
        typed.customer_email !== props.order.customer_email && (
          <Soft>The order gets a new link, which is mailed there. The old link stops working.</Soft>
        )}
    </OrderDialog>
  );
}
