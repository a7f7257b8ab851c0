// The changes that a customer may ask for on the phone.
import { changedFields } from '@asswad/browser';
import { formatMoney, hasLeftShop, isOpen, isPickup, toLineKey } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Alert } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { parseOptionalAmount } from '../../lib/amounts.ts';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { LinesEditor } from './LinesEditor.tsx';
import { formatDelivery, needsWeightsAtOnce, newTotal } from './order-facts.ts';
import {
  linesToSend,
  readLineWeight,
  toDraftLine,
  weightSlips,
  withLine,
  type DraftLine,
} from './order-lines.ts';
import { OrderDialog, type OrderDialogProps } from './OrderDialog.tsx';
import { useRestockBox } from './use-restock-box.tsx';
import { FulfilmentSelect, needsOverride, WindowSelect, type Window } from './WindowSelect.tsx';
import { api } from '../../providers/api.ts';
import { patchOrder } from './order-change.ts';
import { TextBox } from '../../ui/TextBox.tsx';
import { Toggle } from '../../ui/Toggle.tsx';

function LinesDialog(props: OrderDialogProps): ReactElement {
  const [seen, setSeen] = useState(props.order);
  // Only what was edited is kept here, and laid over the order as it was last seen.
  const [edits, setEdits] = useState<DraftLine[]>([]);
  const stored = seen.items.filter(({ quantity }) => quantity > 0).map(toDraftLine);
  const lines = edits.reduce(withLine, stored);
  const describe = (line?: DraftLine): string => String([line?.quantity, line?.choices]);
  const asksWeight = (line: DraftLine): boolean =>
    needsWeightsAtOnce(seen) &&
    line.weighed !== undefined &&
    line.quantity > 0 &&
    describe(line) !== describe(stored.find(({ item }) => item === line.item));
  const isWeighed = lines.filter(asksWeight).every(readLineWeight);

  /** A line that was new here may be in the order by now, and must not be added twice. */
  function follow(now: Order): void {
    const storedAs = (line: DraftLine): number | undefined =>
      now.items.find(
        (item) =>
          item.quantity > 0 &&
          toLineKey(toDraftLine(item)) === toLineKey({ ...line, note: line.note?.trim() }),
      )?.id;
    setSeen(now);
    setEdits(edits.map((line) => ({ ...line, item: line.item ?? storedAs(line) })));
  }
  const order_items = linesToSend(lines);
  const [restock, restockBox] = useRestockBox(true, 'what is taken off');
  const takesBack =
    hasLeftShop(seen) &&
    stored.some(
      ({ item, quantity }) => (lines.find((line) => line.item === item)?.quantity ?? 0) < quantity,
    );
  return (
    <OrderDialog
      {...props}
      title="Change items"
      confirm="Save"
      isReady={edits.length > 0 && order_items.length > 0 && isWeighed}
      onNewer={follow}
      slips={lines.filter(asksWeight).flatMap(weightSlips)}
      send={(version, path) =>
        api.put('/orders/{id}/items/', { path, body: { order_items, version, restock } })
      }
      done={newTotal}
    >
      {seen.hand_slaughtered_only && (
        <Alert severity="warning">The customer wants hand-slaughtered meat only.</Alert>
      )}
      <LinesEditor
        lines={lines}
        occasion={seen.occasion}
        asksWeight={asksWeight}
        onSet={(line) => setEdits(withLine(edits, line))}
      />
      {takesBack && restockBox}
      {order_items.length === 0 && <Soft>Keep at least one item, or cancel the order.</Soft>}
      <Soft>
        These count as the customer’s own changes, and the delivery fee follows them. For what the
        shop lacks, mark the line short under Pack.
      </Soft>
    </OrderDialog>
  );
}

function MoveOrderDialog(props: OrderDialogProps): ReactElement {
  const [window, setWindow] = useState<Window | null>(null);
  const [fulfilment, setFulfilment] = useState(props.order.fulfilment);
  const [address, setAddress] = useState('');
  const needsAddress = isPickup(props.order) && fulfilment === 'delivery';
  const body = {
    delivery_window: window?.id ?? props.order.delivery_window,
    override: window !== null && needsOverride(window),
    ...(fulfilment !== props.order.fulfilment && { fulfilment, shipping_address: address }),
  };
  return (
    <OrderDialog
      {...props}
      title={`Move the ${props.order.fulfilment}`}
      confirm="Move"
      isReady={window !== null && (!needsAddress || address.trim() !== '')}
      send={(version, path) =>
        api.put('/orders/{id}/window/', { path, body: { ...body, version } })
      }
      done={(order) => `Moved to ${formatDelivery(order)}.`}
    >
      <span>
        It {props.order.is_window_missed ? 'was missed on' : 'is now for'}{' '}
        {formatDelivery(props.order)}.
      </span>
      <FulfilmentSelect
        value={fulfilment}
        onChange={(chosen) => {
          setFulfilment(chosen);
          setWindow(null);
        }}
      />
      {needsAddress && (
        <TextBox multiline label="Address" value={address} maxLength={1000} onChange={setAddress} />
      )}
      <WindowSelect
        none="Choose a window"
        occasion={props.order.occasion}
        fulfilment={fulfilment}
        value={window}
        onChange={setWindow}
      />
    </OrderDialog>
  );
}

function DiscountDialog(props: OrderDialogProps): ReactElement {
  const [first] = useState(props.order);
  // As a try whose answer was lost has left it.
  const [tried, setTried] = useState(first);
  const [typed, setTyped] = useState(first.discount_granted);
  const [is_fee_waived, setFeeWaived] = useState(first.is_fee_waived);
  const change = changedFields(
    { discount: parseOptionalAmount(typed) ?? '0.00', is_fee_waived },
    ...[first, tried].map((order) => ({
      discount: order.discount_granted,
      is_fee_waived: order.is_fee_waived,
    })),
  );
  return (
    <OrderDialog
      {...props}
      title="Give a discount"
      confirm="Save"
      send={patchOrder(change)}
      onNewer={(now, isOwnTry) => isOwnTry && setTried(now)}
      done={newTotal}
    >
      <span>It comes off the subtotal of {formatMoney(props.order.subtotal)}, before tax.</span>
      <NumberField autoFocus label="Discount" unit="$" value={typed} onChange={setTyped} />
      {(first.is_fee_waived || first.shipping_fee !== '0.00') && (
        <Toggle label="Waive the delivery fee" checked={is_fee_waived} onChange={setFeeWaived} />
      )}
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
