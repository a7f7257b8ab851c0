import {
  displayName,
  formatCents,
  formatMoney,
  fromCents,
  pluralize,
  toCents,
} from '@asswad/domain';
import type { User } from '@asswad/sdk';
import { unwrap } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useState } from 'react';
import type { Tender } from '../../entities/order/MethodFields.tsx';
import { MethodChips, ReferenceField, useMethods } from '../../entities/order/MethodFields.tsx';
import type { Owing } from '../../entities/order/owing.ts';
import { sumOwing } from '../../entities/order/owing.ts';
import { TakerSelect } from '../../entities/order/TakerSelect.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { readCents } from '../../lib/amounts.ts';
import { findClientError } from '../../lib/failures.ts';
import { useShop } from '../../providers/shop.ts';
import { ConfirmDialog } from '../../ui/ConfirmDialog.tsx';
import { DayField } from '../../ui/DayField.tsx';
import { NumberField } from '../../ui/NumberField.tsx';

interface Props {
  user: User;
  /** Their unpaid orders, as they were when it opened. */
  rows: Owing[];
  onClose: () => void;
}

export function AccountPaymentDialog({ user, rows, onClose }: Props): ReactElement {
  const { api } = useShop();
  const [owed, setOwed] = useState(sumOwing(rows));
  const methods = useMethods();
  const [tender, setTender] = useState<Tender>({ method: methods.at(-1) ?? 'cash', reference: '' });
  const [typed, setTyped] = useState(owed);
  const [taken_by, setTaker] = useState<number>();
  const { today = '' } = useShopTime();
  const [date, setDate] = useState<string>();
  const [cents, isCash] = [readCents(typed), tender.method === 'cash'];
  const surplus = (cents ?? 0) - toCents(owed);
  async function record(): Promise<string> {
    const body = { ...tender, amount: fromCents(cents ?? 0), taken_by, date, owed };
    const call = api.POST('/api/users/{id}/payments/', { params: { path: { id: user.id } }, body });
    const { orders, change } = await unwrap(call).catch(async (error: unknown) => {
      if (findClientError(error)?.conflict?.code === 'order_changed')
        setOwed(
          sumOwing(
            (await unwrap(api.GET('/reports/owing/'))).filter((row) => row.user === user.id),
          ),
        );
      throw error;
    });
    return `Recorded on ${pluralize(orders.length, 'order')}.${change === '0.00' ? '' : ` Change: ${formatMoney(change)}.`}`;
  }
  return (
    <ConfirmDialog
      isHarmless
      title={`Payment from ${displayName(user)}`}
      confirm="Record payment"
      isReady={Boolean(cents)}
      slips={
        !isCash && surplus > 0
          ? [
              `That is ${formatCents(surplus)} more than they owe, which the shop then owes as a refund.`,
            ]
          : []
      }
      run={record}
      failure=""
      onClose={onClose}
    >
      <span>
        They owe {formatMoney(owed)}. The oldest order is paid first
        {isCash && ', and each is rounded to 5¢ by itself'}.
      </span>
      <MethodChips methods={methods} value={tender} onChange={setTender} />
      <NumberField
        label="Amount"
        unit="$"
        value={typed}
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
