import {
  dueBy,
  formatCents,
  formatMoney,
  fromCents,
  sum,
  type PaymentMethod,
} from '@asswad/domain';
import { useState, type ReactElement } from 'react';
import { readCents } from '../../lib/amounts.ts';
import { findClientError } from '../../lib/failures.ts';
import { useReload } from '../../lib/use-reload.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DayField } from '../../ui/DayField.tsx';
import { NumberField } from '../../ui/NumberField.tsx';
import { useShopTime } from '../shop/shop-time.ts';
import { useAccount, type Account } from './account.ts';
import { MethodChips, ReferenceField, useMethods, type Tender } from './MethodFields.tsx';
import { toPayable } from './order-facts.ts';
import { TakerSelect } from './TakerSelect.tsx';
import { api } from '../../providers/api.ts';

interface Props {
  userId: number;
  name: string;
  /** What it starts with, where that is known. */
  start?: { method: PaymentMethod; amount?: string };
  onDone?: () => void;
  onClose: () => void;
}

/** The credit pays the oldest orders, and each that is left is rounded by itself. */
function calculateDue({ debts, credit }: Account, method: PaymentMethod): number {
  let left = credit;
  return sum(
    debts.map(toPayable).map((order) => {
      const amount = Math.min(left, dueBy(order, 'etransfer'));
      left -= amount;
      return dueBy(
        { ...order, payments: [...order.payments, { amount, method: 'account' }] },
        method,
      );
    }),
  );
}

function Form({
  userId,
  name,
  start,
  latest,
  ...dialog
}: Props & { latest: Account }): ReactElement {
  const [reload, { today = '' }, methods] = [useReload(), useShopTime(), useMethods()];
  // It stays as it was read, even once a try whose answer was lost has paid it, until a refusal says otherwise.
  const [seen, setSeen] = useState<Account | undefined>(latest);
  const account = seen ?? latest;
  const [tender, setTender] = useState<Tender>({
    method: start?.method ?? methods.at(-1) ?? 'cash',
    reference: '',
  });
  const [typed, setTyped] = useState(start?.amount);
  const [taken_by, setTaker] = useState<number>();
  const [date, setDate] = useState<string>();
  const due = calculateDue(account, tender.method);
  const amount = typed ?? fromCents(due);
  const [cents, isCash] = [readCents(amount), tender.method === 'cash'];
  const surplus = (cents ?? 0) - due;

  async function record(): Promise<string> {
    setSeen(account);
    const body = {
      ...tender,
      amount: fromCents(cents ?? 0),
      taken_by,
      date,
      owed: fromCents(account.owed),
    };
    const call = api.post('/api/users/{id}/payments/', { path: { id: userId }, body });
    const { change } = await call.catch(async (error: unknown) => {
      if (findClientError(error)?.conflict?.code === 'order_changed') {
        await reload();
        setTyped(amount);
        setSeen(undefined);
      }
      throw error;
    });
    return `Recorded.${change === '0.00' ? '' : ` Change: ${formatMoney(change)}.`}`;
  }

  return (
    <ConfirmDialog
      {...dialog}
      isHarmless
      title={`Payment from ${name}`}
      confirm={cents === 0 && account.credit > 0 ? 'Use the credit' : 'Record payment'}
      isReady={cents !== undefined && cents + account.credit > 0}
      slips={
        !isCash && surplus > 0
          ? [`That is ${formatCents(surplus)} more than they owe, which stays as their credit.`]
          : []
      }
      run={record}
      failure=""
    >
      <span>
        They owe {formatCents(account.owed)}
        {account.credit > 0 && `, and their credit of ${formatCents(account.credit)} is used first`}
        . The oldest order is paid first
        {isCash && ', and each is rounded to 5¢ by itself'}.
      </span>
      <MethodChips methods={methods} value={tender} onChange={setTender} />
      <NumberField
        label="Amount"
        unit="$"
        value={amount}
        onChange={setTyped}
        error={cents === undefined}
        helperText={cents === undefined && 'Enter an amount, such as 40.50.'}
      />
      <ReferenceField value={tender} onChange={setTender} />
      {isCash && <TakerSelect label="Taken by" value={taken_by} onChange={setTaker} />}
      <DayField isWide label="Day that it was paid" day={date ?? today} onChange={setDate} />
    </ConfirmDialog>
  );
}

export function AccountPaymentDialog(props: Props): ReactElement | undefined {
  const latest = useAccount(props.userId);
  return latest && <Form {...props} latest={latest} />;
}
