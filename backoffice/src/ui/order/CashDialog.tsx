import { unwrap, type Order } from '@asswad/sdk';
import { Chip, TextField, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactElement } from 'react';
import { useGetIdentity } from 'react-admin';
import { centsOf, likelyPayments, moneyOf } from '../../lib/cash.ts';
import { dollars, nameOf } from '../../lib/format.ts';
import type { SendChange } from '../../lib/order-change.ts';
import { useShop } from '../../lib/shop.ts';
import { NumberField } from '../NumberField.tsx';
import { Soft } from '../Panel.tsx';
import { Row } from '../Row.tsx';
import { OrderDialog, type OrderDialogProps } from './OrderDialog.tsx';

type Kind = 'delivery' | 'payment' | 'refund';

const WORDS = {
  delivery: { confirm: 'Delivered', amount: 'Cash handed over', taker: 'Taken by' },
  payment: { confirm: 'Record payment', amount: 'Cash handed over', taker: 'Taken by' },
  refund: { confirm: 'Record refund', amount: 'Cash given back', taker: 'Given by' },
};

const shown = (cents: number): string => dollars(moneyOf(cents));

function outcomeOf(handed: number, due: number): string {
  if (handed === due) return 'No change to give';
  return handed > due ? `Change: ${shown(handed - due)}` : `Still to pay: ${shown(due - handed)}`;
}

function summaryOf(kind: Kind, before: Order, after: Order): string {
  const payment =
    after.payments.length > before.payments.length ? after.payments.at(-1) : undefined;
  const change = payment && payment.change !== '0.00' ? ` Change: ${dollars(payment.change)}.` : '';
  return kind === 'delivery' ? `Order #${after.id} is delivered.${change}` : `Recorded.${change}`;
}

function TakerSelect(props: {
  label: string;
  value: number | undefined;
  onChange: (id: number) => void;
}): ReactElement | null {
  const { api } = useShop();
  const me = useGetIdentity().identity?.id;
  const { data: staff = [] } = useQuery({
    queryKey: ['customers', 'staff'],
    queryFn: () =>
      unwrap(
        api.GET('/api/users/', {
          params: { query: { filter: { is_staff: true }, range: [0, 199] } },
        }),
      ),
  });
  if (staff.length < 2) return null;
  return (
    <TextField
      select
      label={props.label}
      value={props.value ?? me ?? ''}
      onChange={({ target }) => props.onChange(Number(target.value))}
      slotProps={{ select: { native: true } }}
    >
      {staff.map((user) => (
        <option key={user.id} value={user.id}>
          {nameOf(user)}
        </option>
      ))}
    </TextField>
  );
}

export function CashDialog({ kind, ...props }: OrderDialogProps & { kind: Kind }): ReactElement {
  const { order } = props;
  const { api } = useShop();
  const [first] = useState(order);
  const balance = Math.round(Number(order.balance_due) * 100);
  const due = Math.max(0, kind === 'refund' ? -balance : balance);
  const [typed, setTyped] = useState(kind === 'refund' && due === 0 ? '' : moneyOf(due));
  const [taken_by, setTaker] = useState<number>();
  const cents = centsOf(typed);

  const send: SendChange = (version, path) => {
    const amount = `${kind === 'refund' ? '-' : ''}${moneyOf(cents ?? 0)}`;
    const request = { params: { path }, body: { amount, taken_by, version } };
    return unwrap(
      kind === 'delivery'
        ? api.POST('/orders/{id}/delivered/', request)
        : api.POST('/orders/{id}/payments/', request),
    );
  };
  return (
    <OrderDialog
      {...props}
      title={`#${order.id} ${order.customer_name}`}
      confirm={WORDS[kind].confirm}
      isReady={cents !== undefined && (cents > 0 || kind === 'delivery')}
      send={send}
      done={(after) => summaryOf(kind, first, after)}
    >
      <Typography sx={{ fontSize: '1.25rem' }}>
        {kind === 'refund' ? `They have paid ${dollars(order.amount_paid)}` : `Due: ${shown(due)}`}
      </Typography>
      <NumberField
        label={WORDS[kind].amount}
        unit="$"
        value={typed}
        onChange={setTyped}
        error={typed !== '' && cents === undefined}
        helperText={typed !== '' && cents === undefined && 'Enter an amount, such as 40.50.'}
      />
      {kind !== 'refund' && (
        <>
          <Row>
            {likelyPayments(due).map((each) => (
              <Chip
                key={each}
                label={shown(each)}
                color={each === cents ? 'primary' : 'default'}
                onClick={() => setTyped(moneyOf(each))}
              />
            ))}
          </Row>
          <Typography role="status" sx={{ fontSize: '1.5rem', fontWeight: 700, minHeight: 36 }}>
            {cents !== undefined && outcomeOf(cents, due)}
          </Typography>
        </>
      )}
      {kind === 'refund' && due === 0 && (
        <Soft>
          The bill stays as it is, so they would owe this again. To lower it, first correct the line
          or give a discount.
        </Soft>
      )}
      <TakerSelect label={WORDS[kind].taker} value={taken_by} onChange={setTaker} />
    </OrderDialog>
  );
}
