// The changes that a customer may ask for on the phone.
import { unwrap, type Order } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { optionalAmountOf } from '../../lib/amounts.ts';
import { dollars } from '../../lib/format.ts';
import { useOrderPatch } from '../../lib/order-change.ts';
import { isOpen, labelOf, newTotal, whenOf } from '../../lib/order-facts.ts';
import { linesToSend, withLine, type DraftLine } from '../../lib/order-lines.ts';
import { useShop } from '../../lib/shop.ts';
import { DialogButton } from '../DialogButton.tsx';
import { NumberField } from '../NumberField.tsx';
import { Soft } from '../Panel.tsx';
import { LinesEditor } from './LinesEditor.tsx';
import { OrderDialog, type OrderDialogProps } from './OrderDialog.tsx';
import { needsOverride, WindowSelect, type Window } from './WindowSelect.tsx';

function LinesDialog(props: OrderDialogProps): ReactElement {
  const { api } = useShop();
  // Only what was edited is kept here, and laid over the order as it now is.
  const [edits, setEdits] = useState<DraftLine[]>([]);
  const stored = props.order.items
    .filter(({ quantity }) => quantity > 0)
    .map((item) => ({ ...item, item: item.id, label: labelOf(item) }));
  const lines = edits.reduce(withLine, stored);
  const order_items = linesToSend(lines);
  return (
    <OrderDialog
      {...props}
      title="Change items"
      confirm="Save"
      isReady={edits.length > 0 && order_items.length > 0}
      send={(version, path) =>
        unwrap(api.PUT('/orders/{id}/items/', { params: { path }, body: { order_items, version } }))
      }
      done={newTotal}
    >
      <LinesEditor lines={lines} onSet={(line) => setEdits(withLine(edits, line))} />
      {order_items.length === 0 && <Soft>Keep at least one item, or cancel the order.</Soft>}
    </OrderDialog>
  );
}

function MoveOrderDialog(props: OrderDialogProps): ReactElement {
  const { api } = useShop();
  const [window, setWindow] = useState<Window | null>(null);
  const body = {
    delivery_window: window?.id ?? props.order.delivery_window,
    override: window !== null && needsOverride(window),
  };
  return (
    <OrderDialog
      {...props}
      title="Move the delivery"
      confirm="Move"
      isReady={window !== null}
      send={(version, path) =>
        unwrap(api.PUT('/orders/{id}/window/', { params: { path }, body: { ...body, version } }))
      }
      done={(order) => `Moved to ${whenOf(order)}.`}
    >
      <span>It is now for {whenOf(props.order)}.</span>
      <WindowSelect none="Choose a window" value={window} onChange={setWindow} />
    </OrderDialog>
  );
}

function DiscountDialog(props: OrderDialogProps): ReactElement {
  const patch = useOrderPatch();
  const [typed, setTyped] = useState(props.order.discount);
  const discount = optionalAmountOf(typed) ?? '0';
  return (
    <OrderDialog
      {...props}
      title="Give a discount"
      confirm="Save"
      send={patch({ discount })}
      done={newTotal}
    >
      <span>It comes off the subtotal of {dollars(props.order.subtotal)}, before tax.</span>
      <NumberField autoFocus label="Discount" unit="$" value={typed} onChange={setTyped} />
    </OrderDialog>
  );
}

export function ChangeButtons({ order }: { order: Order }): ReactElement {
  const isCancelled = order.status === 'cancelled';
  return (
    <>
      <DialogButton
        hidden={isCancelled}
        opens={(close) => <LinesDialog order={order} onClose={close} />}
      >
        Change items
      </DialogButton>
      <DialogButton
        hidden={isCancelled}
        opens={(close) => <DiscountDialog order={order} onClose={close} />}
      >
        Discount
      </DialogButton>
      <DialogButton
        hidden={!isOpen(order)}
        opens={(close) => <MoveOrderDialog order={order} onClose={close} />}
      >
        Move
      </DialogButton>
    </>
  );
}
