import { isOpen, isPickup } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { useMethods } from './MethodFields.tsx';
import { OrderDialog, type OrderDialogProps } from './OrderDialog.tsx';
import { PaymentDialog } from './PaymentDialog.tsx';
import { needsOverride, WindowSelect, type Window } from './WindowSelect.tsx';
import { api } from '../../providers/api.ts';
import { TextBox } from '../../ui/TextBox.tsx';

function FailedDialog(props: OrderDialogProps): ReactElement {
  const [reason, setReason] = useState('Nobody answered the door');
  const [window, setWindow] = useState<Window | null>(null);
  const retry = window && { delivery_window: window.id, override: needsOverride(window) };
  return (
    <OrderDialog
      {...props}
      title={`#${props.order.id} was not delivered`}
      confirm="Record"
      isReady={reason.trim() !== ''}
      send={(version, path) =>
        api.post('/orders/{id}/failed-delivery/', { path, body: { reason, version, ...retry } })
      }
      done={({ id }) => `Order #${id} is back with the shop.`}
    >
      <span>It goes back to the shop, and keeps its stock.</span>
      <TextBox
        label="Reason"
        value={reason}
        helperText="The customer sees this."
        maxLength={300}
        onChange={setReason}
      />
      <WindowSelect
        none="Decide later"
        occasion={props.order.occasion}
        value={window}
        onChange={setWindow}
      />
    </OrderDialog>
  );
}

/** What can happen to an order at the door or the counter, as far as its state allows. */
export function DoorButtons({ order }: { order: Order }): ReactElement {
  const isOut = order.status === 'shipped';
  const takesOnlyCash = useMethods(order).length === 1;
  return (
    <>
      <DialogButton
        hidden={!isOpen(order) || order.is_estimate}
        variant={isOut ? 'contained' : 'text'}
        opens={(close) => <PaymentDialog kind="delivery" order={order} onClose={close} />}
      >
        {isPickup(order) ? 'Collected' : 'Delivered'}
      </DialogButton>
      <DialogButton
        hidden={!isOut || isPickup(order)}
        opens={(close) => <FailedDialog order={order} onClose={close} />}
      >
        Not delivered
      </DialogButton>
      <DialogButton
        hidden={(isOut && takesOnlyCash) || Number(order.balance_due) <= 0}
        opens={(close) => <PaymentDialog kind="payment" order={order} onClose={close} />}
      >
        {Number(order.deposit_due) > 0
          ? 'Take deposit'
          : takesOnlyCash
            ? 'Take cash'
            : 'Take payment'}
      </DialogButton>
      <DialogButton
        hidden={order.amount_paid === '0.00'}
        opens={(close) => <PaymentDialog kind="refund" order={order} onClose={close} />}
      >
        Refund
      </DialogButton>
    </>
  );
}
