import { formatMoney, pluralize } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Box, Button, Stack, Typography } from '@mui/material';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { PaymentDialog } from '../../entities/order/PaymentDialog.tsx';
import { useSettings } from '../../entities/shop/queries.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { useAction } from '../../lib/action.ts';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { sumOwing, useOwing, type Owing } from './owing.ts';
import { RefundsDue } from './RefundsDue.tsx';
import { TransferMatcher } from './TransferMatcher.tsx';
import { api } from '../../providers/api.ts';

const AGES = [
  { from: 61, title: 'Over 60 days' },
  { from: 31, title: '31 to 60 days' },
  { from: 8, title: '8 to 30 days' },
  { from: -Infinity, title: 'Up to a week' },
];

function OwingRow({
  order: id,
  customer_name,
  balance_due,
  days,
  user,
  pay_by,
  has_email,
  reminded_at,
}: Owing): ReactElement {
  const { day } = useShopTime();
  const params = { path: { id } };
  const [order, setOrder] = useState<Order>();
  const opening = useAction(async () => {
    setOrder(await api.get('/orders/{id}/', params));
  }, 'Failed to fetch the order.');
  const reminding = useAction(async () => {
    await api.post('/orders/{id}/reminder/', params);
    return `${customer_name} is reminded.`;
  }, 'Failed to remind them.');
  const isRemindedToday =
    reminded_at !== null && day(reminded_at) === day(new Date().toISOString());
  const facts = [
    days > 0 ? pluralize(days, 'day') : 'Today',
    reminded_at && `reminded ${day(reminded_at)}`,
    !has_email && 'no e-mail address',
  ];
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
      <Box sx={{ flex: '1 1 14rem', minWidth: 0, display: 'flex', alignItems: 'center', gap: 1 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Link to={`/orders/${id}`}>
            #{id} <bdi>{customer_name}</bdi>
          </Link>
          <Soft>{facts.filter(Boolean).join(' · ')}</Soft>
        </Box>
        <strong>{formatMoney(balance_due)}</strong>
      </Box>
      <Row>
        <Button variant="outlined" disabled={opening.isPending} onClick={() => opening.mutate()}>
          Take payment
        </Button>
        {pay_by === 'account' && user ? (
          <Button component={Link} to={`/customers/${user}`}>
            Account
          </Button>
        ) : (
          <Button
            disabled={!has_email || isRemindedToday || reminding.isPending}
            onClick={() => reminding.mutate()}
          >
            Remind
          </Button>
        )}
      </Row>
      {order && <PaymentDialog kind="payment" order={order} onClose={() => setOrder(undefined)} />}
    </Box>
  );
}

function ByAge({ rows }: { rows: Owing[] }): ReactElement[] {
  return AGES.flatMap((age) => {
    const some = rows.filter(({ days }) => AGES.find(({ from }) => days >= from) === age);
    if (some.length === 0) return [];
    return (
      <Panel
        key={age.title}
        title={age.title}
        action={<strong>{formatMoney(sumOwing(some))}</strong>}
      >
        <Stack component="ul" useFlexGap spacing={2} sx={{ m: 0, p: 0 }}>
          {some.map((row) => (
            <OwingRow key={row.order} {...row} />
          ))}
        </Stack>
      </Panel>
    );
  });
}

export default function OwingScreen(): ReactElement {
  const query = useOwing();
  const takesTransfers = useSettings().data?.payment_methods.includes('etransfer');
  return (
    <Screen title="Who owes" width={820}>
      {takesTransfers && <TransferMatcher />}
      <Loaded
        query={query}
        failure="Failed to load who owes."
        empty={<Empty title="Nobody owes anything">Every completed order is paid.</Empty>}
      >
        {(rows: Owing[]) => (
          <>
            <Typography variant="h2">
              {formatMoney(sumOwing(rows))} is owed on {pluralize(rows.length, 'completed order')}
            </Typography>
            <ByAge rows={rows} />
          </>
        )}
      </Loaded>
      <RefundsDue />
    </Screen>
  );
}
