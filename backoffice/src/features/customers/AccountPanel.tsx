import {
  addDays,
  displayName,
  formatCents,
  formatMoney,
  formatMonth,
  pluralize,
} from '@asswad/domain';
import type { Schemas, User } from '@asswad/sdk';
import { Button } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { useAccount, type Account } from '../../entities/order/account.ts';
import { AccountPaymentDialog } from '../../entities/order/AccountPaymentDialog.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { formatShortDate } from '../../lib/format.ts';
import { useCan } from '../../providers/use-can.ts';
import { Choice } from '../../ui/Choice.tsx';
import { DialogButton } from '../../ui/DialogButton.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Sums } from '../../ui/Sums.tsx';
import { useGet, api } from '../../providers/api.ts';
import { SavingSwitch } from '../../ui/Toggle.tsx';

const MONTHS_OFFERED = 24;

function Statement({ user }: { user: User }): ReactElement {
  const { today, day } = useShopTime();
  const [chosen, setMonth] = useState<string>();
  const months = today ? [today.slice(0, 7)] : [];
  while (today && months.length < MONTHS_OFFERED)
    months.push(addDays(`${months.at(-1) ?? ''}-01`, -1).slice(0, 7));
  const params = { path: { id: user.id }, query: { month: chosen } };
  const query = useGet('/api/users/{id}/statement/', { ...params, topic: 'orders' });
  const mailing = useAction(async () => {
    await api.post('/api/users/{id}/statement/', params);
    return `The statement is on its way to ${user.email}.`;
  }, 'Failed to mail it.');
  return (
    <>
      <Choice
        label="Statement for"
        value={chosen ?? months[0] ?? ''}
        options={months.map((month) => [month, formatMonth(month)] as const)}
        onChange={setMonth}
      />
      <Loaded query={query} failure="Failed to load the statement.">
        {({ opening, entries, closing, mailed_at }: Schemas['Statement']) => (
          <>
            <Sums
              sums={[
                { label: 'Brought forward', amount: formatMoney(opening) },
                ...entries.map(({ date, order, text, amount }) => ({
                  label: `${formatShortDate(date)} · #${order} · ${text}`,
                  amount: formatMoney(amount),
                })),
                { label: 'Balance', amount: formatMoney(closing), isTotal: true },
              ]}
            />
            <Row>
              <Button disabled={mailing.isPending} onClick={() => mailing.mutate()}>
                Mail the statement
              </Button>
              <Soft>
                {mailed_at
                  ? `Mailed on ${day(mailed_at)}`
                  : 'It is mailed by itself once the month ends.'}
              </Soft>
            </Row>
          </>
        )}
      </Loaded>
    </>
  );
}

function describeAccount({ debts, owed, credit }: Account): string {
  const debt =
    owed > 0
      ? `${formatCents(owed)} is owed on ${pluralize(debts.length, 'order')}.`
      : 'Nothing is owed.';
  return credit > 0 ? `${debt} They have ${formatCents(credit)} of credit.` : debt;
}

export function AccountPanel({ user }: { user: User }): ReactElement {
  const mayDecide = useCan('staff:write');
  const account = useAccount(user.id);
  const debts = account?.debts ?? [];
  async function allow(has_account: boolean): Promise<string> {
    await api.patch('/api/users/{id}/', { path: { id: user.id }, body: { has_account } });
    return `${displayName(user)} may ${has_account ? 'now' : 'no longer'} buy on account.`;
  }
  return (
    <Panel title="Account" hint={account && describeAccount(account)}>
      <Row spread>
        <SavingSwitch
          disabled={!mayDecide}
          label={`May buy on account${mayDecide ? '' : ' (the owner decides)'}`}
          checked={user.has_account}
          save={allow}
        />
        <DialogButton
          variant="outlined"
          hidden={debts.length === 0}
          opens={(close) => (
            <AccountPaymentDialog userId={user.id} name={displayName(user)} onClose={close} />
          )}
        >
          Take payment
        </DialogButton>
      </Row>
      {(user.has_account || debts.some(({ pay_by }) => pay_by === 'account')) && (
        <Statement user={user} />
      )}
    </Panel>
  );
}
