import { formatMoney, sumAmounts } from '@asswad/domain';
import { type Order } from '@asswad/sdk';
import { Box, Button, Stack } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { OrderDialog, type OrderDialogProps } from '../../entities/order/OrderDialog.tsx';
import { PaymentDialog } from '../../entities/order/PaymentDialog.tsx';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { formatUnsigned } from '../../lib/format.ts';
import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { Pages } from '../../ui/Pages.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { api } from '../../providers/api.ts';
import { patchOrder } from '../../entities/order/order-change.ts';

function ReleaseDialog(props: OrderDialogProps): ReactElement {
  const { order } = props;
  return (
    <OrderDialog
      {...props}
      isHarmless={false}
      title={`Release order #${order.id}?`}
      confirm="Release it"
      dismiss="Leave it"
      send={patchOrder({ status: 'cancelled' })}
      done={({ id }) => `Order #${id} is cancelled.`}
    >
      The order is cancelled, and its places go to others.
      {order.customer_email && ' The customer is mailed.'}
      {Number(order.amount_paid) > 0 &&
        ` The ${formatMoney(order.amount_paid)} that was paid is then due as a refund.`}
    </OrderDialog>
  );
}

type Open = (dialog: 'payment' | 'refund' | 'release') => void;

function DepositRow({ order, open }: { order: Order; open: Open }): ReactElement {
  const { day } = useShopTime();
  const { id, customer_name, balance_due } = order;
  const reminding = useAction(async () => {
    await api.post('/orders/{id}/reminder/', { path: { id } });
    return `${customer_name} is reminded.`;
  }, 'Failed to remind them.');
  const reminded = order.reminded_at && day(order.reminded_at);
  const isRefund = balance_due.startsWith('-');
  return (
    <Box
      component="li"
      aria-label={`Order #${id}`}
      sx={{
        display: 'flex',
        flexWrap: 'wrap',
        alignItems: 'center',
        gap: '4px 16px',
        typography: 'body1',
      }}
    >
      <Box sx={{ flex: '1 1 14rem', minWidth: 0 }}>
        <Link to={`/orders/${id}`}>
          #{id} <bdi>{customer_name}</bdi>
        </Link>{' '}
        <strong>{formatUnsigned(isRefund ? balance_due : order.deposit_due)}</strong>
        <Soft>
          Ordered {day(order.created_at)}
          {reminded && ` · reminded ${reminded}`} ·{' '}
          <PhoneLink number={order.contact_number} dial={order.dial} />
        </Soft>
      </Box>
      {isRefund ? (
        <Button variant="outlined" onClick={() => open('refund')}>
          Refund
        </Button>
      ) : (
        <Row>
          <Button variant="outlined" onClick={() => open('payment')}>
            Take deposit
          </Button>
          <Button
            disabled={
              !order.customer_email ||
              reminded === day(new Date().toISOString()) ||
              reminding.isPending
            }
            onClick={() => reminding.mutate()}
          >
            Remind
          </Button>
          <Button color="error" onClick={() => open('release')}>
            Release
          </Button>
        </Row>
      )}
    </Box>
  );
}

/** `orders` include the cancelled ones. */
export function Deposits({ orders }: { orders: Order[] }): ReactElement {
  // A dialog outlasts its row, which goes once it is settled.
  const [opened, setOpened] = useState<{ order: Order; kind: Parameters<Open>[0] }>();
  const onClose = (): void => setOpened(undefined);
  const unpaid = orders.filter(({ deposit_due }) => Number(deposit_due) > 0);
  const overpaid = orders.filter(({ balance_due }) => Number(balance_due) < 0);
  const list = (some: Order[]): ReactElement => (
    <Stack component="ul" useFlexGap spacing={2} sx={{ m: 0, p: 0 }}>
      {some.map((order) => (
        <DepositRow key={order.id} order={order} open={(kind) => setOpened({ order, kind })} />
      ))}
    </Stack>
  );
  const paid = formatMoney(sumAmounts(orders.map(({ amount_paid }) => amount_paid)));
  return (
    <>
      <Panel title="Deposits due" hint={`${paid} is paid so far.`}>
        {unpaid.length > 0 ? (
          <Pages noun="orders" items={unpaid} perPage={25}>
            {list}
          </Pages>
        ) : (
          <Soft>Nobody owes one.</Soft>
        )}
      </Panel>
      {overpaid.length > 0 && <Panel title="Refunds due">{list(overpaid)}</Panel>}
      {opened?.kind === 'release' ? (
        <ReleaseDialog order={opened.order} onClose={onClose} />
      ) : (
        opened && <PaymentDialog kind={opened.kind} order={opened.order} onClose={onClose} />
      )}
    </>
  );
}
