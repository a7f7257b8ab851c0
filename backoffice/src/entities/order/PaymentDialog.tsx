import {
  addDays,
  dueBy,
  formatCents,
  formatMethod,
  formatMoney,
  fromCents,
  isPickup,
  toCents,
  type PaymentMethod,
} from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Alert, Button, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { readCents } from '../../lib/amounts.ts';
import { findClientError } from '../../lib/failures.ts';
import { formatUnsigned } from '../../lib/format.ts';
import { DayField } from '../../ui/DayField.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { Soft } from '../../ui/Panel.tsx';
import { useShopTime } from '../shop/shop-time.ts';
import { AmountChips } from './AmountChips.tsx';
import { MethodChips, ReferenceField, useMethods, type Tender } from './MethodFields.tsx';
import { OrderDialog, type OrderDialogProps } from './OrderDialog.tsx';
import { TakerSelect } from './TakerSelect.tsx';
import { likelyPayments } from './cash.ts';
import type { SendChange } from './order-change.ts';
import { toPayable } from './order-facts.ts';
import {
  findPaymentSlips,
  guessMethod,
  keptBy,
  listPaidWays,
  type PaymentKind,
} from './payment-advice.ts';
import { api } from '../../providers/api.ts';

const WORDS = {
  delivery: { confirm: 'Delivered', amount: 'Cash handed over', taker: 'Taken by' },
  payment: { confirm: 'Record payment', amount: 'Cash handed over', taker: 'Taken by' },
  refund: { confirm: 'Record refund', amount: 'Cash given back', taker: 'Given by' },
};

interface Props extends OrderDialogProps {
  kind: PaymentKind;
  /** What it starts with, where that is known better than from the order. */
  start?: { method: PaymentMethod; amount?: string };
  onDone?: () => void;
}

export function PaymentDialog({ kind, start, ...props }: Props): ReactElement {
  const { today = '' } = useShopTime();
  // What is due stays as it was read, even once a try whose answer was lost has paid it.
  const [order, setOrder] = useState(props.order);
  /** The order as such a try left it, where staff have typed another amount since. */
  const [stored, setStored] = useState<Order>();
  const sign = kind === 'refund' ? -1 : 1;
  const methods = useMethods(order);
  const [tender, setTender] = useState({
    method: start?.method ?? guessMethod(order, kind),
    reference: '',
  });
  const isCash = tender.method === 'cash';
  const paidWays = listPaidWays(order);
  function calculateDue(method: PaymentMethod): number {
    const most =
      kind === 'refund' && paidWays.includes(method) && paidWays.length > 1
        ? keptBy(order, method)
        : Infinity;
    return Math.max(0, Math.min(most, sign * dueBy(toPayable(order), method)));
  }
  const due = calculateDue(tender.method);
  const suggest = (cents: number): string =>
    kind === 'refund' && cents === 0 ? '' : fromCents(cents);
  const paysLater = kind === 'delivery' && ['account', 'etransfer'].includes(order.pay_by);
  const deposit = kind === 'payment' ? toCents(order.deposit_due) : 0;
  const [typed, setTyped] = useState(start?.amount ?? suggest(paysLater ? 0 : deposit || due));
  function chooseMethod(chosen: Tender): void {
    if (typed === suggest(due) || readCents(typed) === 0)
      setTyped(suggest(calculateDue(chosen.method)));
    setTender(chosen);
  }
  const [taken_by, setTaker] = useState<number>();
  const [date, setDate] = useState<string>();
  /** The day, way and taker of the try that may be stored. A correction changes only its amount. */
  const [first, setFirst] = useState<{ taken_by?: number; date?: string; method: PaymentMethod }>();
  const isElsewhere =
    first?.taken_by !== taken_by || first?.date !== date || first?.method !== tender.method;
  const cents = readCents(typed);
  // Nothing is rounded until cash changes hands.
  const shownDue = paysLater && cents === 0 ? calculateDue('etransfer') : due;
  const kept =
    kind === 'refund'
      ? -(cents ?? 0)
      : Math.min(cents ?? 0, (first ?? tender).method === 'cash' ? calculateDue('cash') : Infinity);
  const correction = stored && kept - (toCents(stored.amount_paid) - toCents(order.amount_paid));

  const send: SendChange = (version, path) => {
    if (stored && correction === 0) return Promise.resolve(stored);
    const amount = fromCents(correction ?? sign * (cents ?? 0));
    const body = {
      amount,
      ...(!isCash && tender),
      taken_by,
      date,
      version,
      ...(stored && { ...first, note: 'Correction' }),
    };
    const rememberTry = (error: unknown): never => {
      if (!first && !findClientError(error)) setFirst({ taken_by, date, method: tender.method });
      throw error;
    };
    const sending =
      kind === 'delivery' && !stored
        ? api.post('/orders/{id}/delivered/', { path, body })
        : api.post('/orders/{id}/payments/', { path, body });
    return sending.catch(rememberTry);
  };
  function done(): string {
    const change =
      isCash && sign > 0 && cents && cents > due ? ` Change: ${formatCents(cents - due)}.` : '';
    return `${kind === 'delivery' ? `Order #${order.id} is ${isPickup(order) ? 'collected' : 'delivered'}.` : 'Recorded.'}${change}`;
  }
  return (
    <OrderDialog
      {...props}
      title={`#${order.id} ${order.customer_name}`}
      confirm={
        stored
          ? `Correct it to ${formatCents(cents ?? 0)}`
          : kind === 'delivery' && isPickup(order)
            ? 'Collected'
            : WORDS[kind].confirm
      }
      isReady={cents !== undefined && (cents > 0 || kind === 'delivery' || stored !== undefined)}
      send={send}
      slips={findPaymentSlips(order, kind, { ...tender, cents: cents ?? 0, due, date })}
      onNewer={(now, isOwnTry) => (isOwnTry || stored ? setStored : setOrder)(now)}
      done={done}
    >
      <Typography sx={{ fontSize: '1.25rem' }}>
        {kind === 'refund'
          ? `They have paid ${formatMoney(order.amount_paid)}`
          : `Due: ${formatCents(shownDue)}`}
      </Typography>
      {deposit > 0 && (
        <Soft>
          The deposit is {formatCents(deposit)} of that. Enter what the shop keeps, without any
          change.
        </Soft>
      )}
      {kind === 'refund' && methods.length > 1 && (
        <Soft>
          {paidWays
            .map((way) => `${formatCents(keptBy(order, way))} by ${formatMethod(way)}`)
            .join(', ')}
        </Soft>
      )}
      {kind === 'delivery' && Number(order.balance_due) < 0 && (
        <Alert severity="warning">
          The shop owes them {formatUnsigned(order.balance_due)}. Record that with Refund.
        </Alert>
      )}
      {paysLater && due > 0 && (
        <Soft>
          {order.pay_by === 'account'
            ? 'It goes on their account'
            : 'Their e-Transfer is not recorded yet'}
          . With an amount of 0, it stays owing.
        </Soft>
      )}
      <MethodChips methods={methods} value={tender} onChange={chooseMethod} />
      <NumberField
        label={isCash ? WORDS[kind].amount : `Amount by ${formatMethod(tender.method)}`}
        unit="$"
        value={typed}
        onChange={setTyped}
        error={typed !== '' && cents === undefined}
        helperText={typed !== '' && cents === undefined && 'Enter an amount, such as 40.50.'}
      />
      {kind !== 'refund' && (
        <AmountChips
          amounts={
            deposit > 0 ? [...new Set([deposit, due])] : isCash ? likelyPayments(due) : [due]
          }
          cents={cents}
          due={shownDue}
          isCash={isCash}
          onPick={setTyped}
        />
      )}
      {kind === 'refund' && due === 0 && (
        <Soft>
          The bill stays as it is, so they would owe this again. To lower it, first correct the line
          or give a discount.
        </Soft>
      )}
      {stored && isElsewhere && (
        <Alert severity="warning">
          The day{methods.length > 1 && ', the way'} and who took it stay as they were saved. To
          change those, record a refund and then the payment again.
        </Alert>
      )}
      <ReferenceField value={tender} onChange={setTender} />
      {isCash && <TakerSelect label={WORDS[kind].taker} value={taken_by} onChange={setTaker} />}
      {date ? (
        <DayField
          label={`Day that the ${isCash ? 'cash' : 'money'} changed hands`}
          day={date}
          onChange={setDate}
          isWide
        />
      ) : (
        <Button
          size="small"
          sx={{ alignSelf: 'start' }}
          onClick={() =>
            setDate(order.delivery_date < today ? order.delivery_date : addDays(today, -1))
          }
        >
          It was on an earlier day
        </Button>
      )}
    </OrderDialog>
  );
}
