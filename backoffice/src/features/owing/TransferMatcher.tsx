import { dueBy, formatCents, formatMoney, fromCents, pluralize } from '@asswad/domain';
import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { AccountPaymentDialog } from '../../entities/order/AccountPaymentDialog.tsx';
import { PaymentDialog } from '../../entities/order/PaymentDialog.tsx';
import { sumBalances } from '../../entities/order/account.ts';
import { useOrders } from '../../entities/order/day-orders.ts';
import { toPayable } from '../../entities/order/order-facts.ts';
import { formatShortDate } from '../../lib/format.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Loaded } from '../../ui/States.tsx';
import { matchTransfer, readAmounts, type Match } from './match-transfer.ts';
import { TextBox } from '../../ui/TextBox.tsx';

const SHOWN = 8;

function MatchRow({
  order,
  account,
  reasons,
  onRecord,
}: Match & { onRecord: () => void }): ReactElement {
  return (
    <Box
      component="li"
      aria-label={`Order #${order.id}`}
      sx={{ display: 'flex', alignItems: 'center', gap: 1, typography: 'body1' }}
    >
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <Link to={`/orders/${order.id}`}>
          #{order.id} <bdi>{order.customer_name}</bdi>
        </Link>
        <Soft>
          {account
            ? `${formatCents(sumBalances(account))} on account · ${pluralize(account.length, 'order')}`
            : `${order.is_estimate ? 'About ' : ''}${formatCents(dueBy(toPayable(order), 'etransfer'))} · ${formatShortDate(order.delivery_date)}`}
          {Number(order.deposit_due) > 0 && ` · deposit ${formatMoney(order.deposit_due)}`}
          {reasons.length > 0 && <strong> · Same {reasons.join(' and ')}</strong>}
        </Soft>
      </Box>
      <Button variant="outlined" onClick={onRecord}>
        Record
      </Button>
    </Box>
  );
}

export function TransferMatcher(): ReactElement {
  const [notice, setNotice] = useState('');
  // Its dialog outlasts its row, which goes once it is paid.
  const [chosen, setChosen] = useState<Match>();
  const query = useOrders({ is_unpaid: true });
  const unpaid = (query.data ?? []).filter(({ balance_due }) => Number(balance_due) > 0);
  const awaited = unpaid.filter(
    ({ pay_by, is_estimate, deposit_due }) =>
      pay_by === 'etransfer' && (!is_estimate || Number(deposit_due) > 0),
  );
  const matches = notice.trim()
    ? matchTransfer(unpaid, notice)
    : awaited.map((order) => ({ order, reasons: [] }));
  // A bare whole number may be an order's, and is not taken for what was sent.
  const [sent, other] = /^\s*\d+\s*$/.test(notice) ? [] : readAmounts(notice.trim());
  const amount = sent === undefined || (other ?? sent) !== sent ? undefined : fromCents(sent);
  const dialog = {
    start: { method: 'etransfer', amount },
    onDone: (): void => setNotice(''),
    onClose: (): void => setChosen(undefined),
  } as const;
  return (
    <Panel
      title="Match an e-Transfer"
      hint={query.data && `${pluralize(awaited.length, 'order is', 'orders are')} waiting for one.`}
    >
      <TextBox
        type="search"
        label="Amount, name or reference"
        helperText="Or paste the bank’s notice."
        value={notice}
        maxLength={2000}
        onChange={setNotice}
      />
      <Loaded query={query} failure="Failed to fetch the unpaid orders.">
        {() =>
          matches.length > 0 ? (
            <Stack component="ul" useFlexGap spacing={1.5} sx={{ m: 0, p: 0 }}>
              {matches.slice(0, SHOWN).map((match) => (
                <MatchRow key={match.order.id} {...match} onRecord={() => setChosen(match)} />
              ))}
            </Stack>
          ) : (
            notice.trim() && <Soft>No unpaid order has that amount, name or reference.</Soft>
          )
        }
      </Loaded>
      {matches.length > SHOWN && (
        <Soft>And {matches.length - SHOWN} more. Type to narrow them.</Soft>
      )}
      {chosen &&
        (chosen.account && chosen.order.user ? (
          <AccountPaymentDialog
            userId={chosen.order.user.id}
            name={chosen.order.customer_name}
            {...dialog}
          />
        ) : (
          <PaymentDialog kind="payment" order={chosen.order} {...dialog} />
        ))}
    </Panel>
  );
}
