import { fromCents, lineLabel, toWishes } from '@asswad/domain';
import { type Order, type OrderItem, type Product } from '@asswad/sdk';
import { Alert, Box } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { LineWishes } from '../../entities/order/LineWishes.tsx';
import {
  lineKey,
  readLineWeight,
  toDraftLine,
  weightSlips,
  withWishes,
  type DraftLine,
} from '../../entities/order/order-lines.ts';
import { readCents } from '../../lib/amounts.ts';
import { useStockBoxes } from './use-stock-boxes.tsx';

import { LineWeight } from '../../entities/order/LinesEditor.tsx';
import { IF_MISSING, needsWeightsAtOnce, newTotal } from '../../entities/order/order-facts.ts';
import { OrderDialog, type OrderDialogProps } from '../../entities/order/OrderDialog.tsx';
import { ProductPicker } from '../../entities/order/ProductPicker.tsx';
import { priceSlip } from '../../entities/product/price-slip.ts';
import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Row } from '../../ui/Row.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { api } from '../../providers/api.ts';
import { packLine } from '../../entities/order/order-change.ts';
import { Toggle } from '../../ui/Toggle.tsx';

type Props = OrderDialogProps & { item: OrderItem };

function Wish({ order }: { order: Order }): ReactElement {
  return (
    <span>
      If something is out: <strong>{IF_MISSING[order.if_missing]}</strong>{' '}
      {order.if_missing === 'call' && <PhoneLink number={order.contact_number} dial={order.dial} />}
      {order.hand_slaughtered_only && (
        <Box component="strong" sx={{ display: 'block' }}>
          Hand-slaughtered only
        </Box>
      )}
    </span>
  );
}

export function ShortDialog({ item, ...props }: Props): ReactElement {
  const [quantity, setQuantity] = useState(
    item.quantity < item.ordered_quantity ? item.quantity : 0,
  );
  const [stockChoice, stockBoxes] = useStockBoxes(props.order, item);
  const isShort = quantity < item.ordered_quantity;
  const [typedWeight, setTypedWeight] = useState('');
  const line = { ...toDraftLine(item), quantity, typedWeight };
  const asksWeight = line.weighed !== undefined && quantity > 0 && quantity !== item.quantity;
  const weight = asksWeight ? readLineWeight(line) : undefined;
  const mayWait = !typedWeight.trim() && !needsWeightsAtOnce(props.order);
  return (
    <OrderDialog
      {...props}
      title={lineLabel(item)}
      confirm="Save"
      isReady={!asksWeight || weight !== undefined || mayWait}
      slips={asksWeight ? weightSlips(line) : []}
      send={packLine(item, { quantity, weight, is_packed: true, ...(isShort && stockChoice) })}
      done={newTotal}
    >
      <Wish order={props.order} />
      <Row spread>
        <span>Of {item.ordered_quantity} ordered, we have</span>
        <Stepper
          of={item.name}
          value={quantity}
          max={item.ordered_quantity}
          onChange={setQuantity}
        />
      </Row>
      {asksWeight && (
        <LineWeight line={line} onSet={(set) => setTypedWeight(set.typedWeight ?? '')} />
      )}
      {isShort && stockBoxes}
    </OrderDialog>
  );
}

export function SubstituteDialog({ item, ...props }: Props): ReactElement {
  const [line, setLine] = useState<DraftLine>();
  // A try whose answer was lost has added it, and another would add a second.
  const [isAdded, setAdded] = useState(false);
  const [quantity, setQuantity] = useState(item.ordered_quantity - item.quantity || item.quantity);
  const [stockChoice, stockBoxes] = useStockBoxes(props.order, item);
  const earlier = props.order.items.find(
    (each) => each.instead_of === lineLabel(item) && each.quantity > 0,
  );
  const [override, setOverride] = useState(false);
  /** It starts as the missing line was to be cut. */
  function pick(picked: DraftLine, product: Product): void {
    setLine(withWishes(picked, product, toWishes(item)));
    setOverride(false);
  }
  const weight = line && readLineWeight(line);
  const asksWeight = line?.weighed !== undefined && needsWeightsAtOnce(props.order);
  const body = {
    product: line?.product ?? 0,
    attribute: line?.attribute,
    choices: line?.choices,
    note: line?.note,
    ...(override && { override }),
    quantity,
    weight,
    ...stockChoice,
  };
  return (
    <OrderDialog
      {...props}
      title={`Instead of ${lineLabel(item)}`}
      confirm="Substitute"
      dismiss={isAdded ? 'Close' : undefined}
      isReady={!isAdded && line !== undefined && (!asksWeight || weight !== undefined)}
      slips={asksWeight ? weightSlips({ ...line, quantity }) : []}
      onNewer={(_, isOwnTry) => setAdded(isOwnTry)}
      send={(version, { id }) =>
        api.post('/orders/{id}/items/{item}/substitute/', {
          path: { id, item: item.id },
          body: { ...body, version },
        })
      }
      done={newTotal}
    >
      <Wish order={props.order} />
      {earlier && (
        <Alert severity="warning">
          {lineLabel(earlier)} is already its substitute{isAdded ? '' : ', and this adds another'}.
          To correct or replace it, use Change items.
        </Alert>
      )}
      <ProductPicker label="Substitute" like={item.product} onPick={pick} />
      {line && (
        <Row spread>
          <strong>
            <bdi>{line.label}</bdi>
          </strong>
          <Stepper of={line.label} value={quantity} min={1} onChange={setQuantity} />
        </Row>
      )}
      {line && <LineWishes key={lineKey(line)} line={line} onSet={setLine} />}
      {line && props.order.hand_slaughtered_only && (
        <Toggle
          label="The customer has agreed to it, however it was slaughtered"
          checked={override}
          onChange={setOverride}
        />
      )}
      {asksWeight && <LineWeight line={{ ...line, quantity }} onSet={setLine} />}
      {stockBoxes}
    </OrderDialog>
  );
}

export function PriceDialog({ item, ...props }: Props): ReactElement {
  const [typed, setTyped] = useState(item.price ?? '');
  const cents = readCents(typed);
  const slip = priceSlip(readCents(item.price ?? ''), cents);
  return (
    <OrderDialog
      {...props}
      title={lineLabel(item)}
      confirm="Save"
      isReady={cents !== undefined}
      send={packLine(item, { price: fromCents(cents ?? 0) })}
      done={newTotal}
    >
      <span>For this order alone. The catalogue keeps its price.</span>
      <NumberField
        autoFocus
        label={item.price_unit === 'each' ? 'Price of one' : `Price per ${item.price_unit}`}
        unit="$"
        value={typed}
        onChange={setTyped}
        error={cents === undefined}
        helperText={cents === undefined && 'Enter an amount, such as 4.99.'}
      />
      {slip && <Alert severity="warning">{slip}</Alert>}
    </OrderDialog>
  );
}
