import { isInShop, isPickup } from '@asswad/domain';
import type { Order } from '@asswad/sdk';
import { Alert, Button, Card, List, Typography } from '@mui/material';
import { lazy, Suspense, type ReactElement } from 'react';
import { useGetOne } from 'react-admin';
import { Link, useParams } from 'react-router-dom';
import { CallFirst } from '../../entities/order/CallFirst.tsx';
import { ChangeButtons } from '../../entities/order/ChangeButtons.tsx';
import { InvoiceButtons } from '../../entities/order/InvoiceButtons.tsx';
import { LoadedOrder } from '../../entities/order/LoadedOrder.tsx';
import { OrderSums } from '../../entities/order/OrderAmounts.tsx';
import { OrderBadges } from '../../entities/order/OrderBadges.tsx';
import { describeBags, describeDelivery, IF_MISSING } from '../../entities/order/order-facts.ts';
import { toTakeOut } from '../../entities/order/shipping-doubts.ts';
import { useSettings } from '../../entities/shop/queries.ts';
import { capitalize } from '../../lib/format.ts';
import { useCan } from '../../providers/use-can.ts';
import { PhoneLink } from '../../ui/ContactLinks.tsx';
import { Facts } from '../../ui/Facts.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { BagsPanel } from './BagsPanel.tsx';
import { PackingLine } from './PackingLine.tsx';
import { ShipBar } from './ShipBar.tsx';

const PackByScan = lazy(() => import('./PackByScan.tsx'));

function Packing({ order }: { order: Order }): ReactElement {
  const scans = useSettings().data?.stockroom_enabled;
  const countsBags = useSettings().data?.cutting_enabled === true || describeBags(order) !== '';
  return (
    <>
      <Card sx={{ p: 2, display: 'grid', gap: 1 }}>
        <Row>
          <Typography variant="h2">
            <bdi>{order.customer_name}</bdi>
          </Typography>
          <OrderBadges order={order} />
        </Row>
        <Facts
          facts={{
            [capitalize(order.fulfilment)]: describeDelivery(order),
            Phone: <PhoneLink number={order.contact_number} dial={order.dial} />,
            'If it is out': <strong>{IF_MISSING[order.if_missing]}</strong>,
            Meat: order.hand_slaughtered_only && <strong>Hand-slaughtered only</strong>,
            Note: order.note,
            'Staff notes': order.staff_notes,
          }}
        />
      </Card>
      <CallFirst order={order} />
      {isInShop(order) &&
        toTakeOut(order).map((text, at) => (
          <Alert key={at} severity="warning">
            {text}
          </Alert>
        ))}
      {order.status === 'cancelled' && (
        <Alert severity="error">
          This order is cancelled. Put back what was packed
          {!order.amounts_hidden && (
            <>
              , or <Link to={`/orders/${order.id}`}>reopen it</Link>
            </>
          )}
          .
        </Alert>
      )}
      {order.status !== 'cancelled' && order.invoices.length > 0 && (
        <Alert severity="info">It has an invoice. A change now issues a new revision.</Alert>
      )}
      {scans && isInShop(order) && (
        <Suspense>
          <PackByScan order={order} />
        </Suspense>
      )}
      <Card>
        <List disablePadding aria-label="Lines to pack">
          {order.items.map((item) => (
            <PackingLine key={item.id} order={order} item={item} />
          ))}
        </List>
      </Card>
      {countsBags && order.status !== 'cancelled' && <BagsPanel order={order} />}
      {!order.amounts_hidden && (
        <Card component="section" aria-label="Amounts" sx={{ p: 2, display: 'grid', gap: 1 }}>
          <OrderSums of={order} />
          <Row>
            <ChangeButtons order={order} />
            <InvoiceButtons order={order} />
          </Row>
        </Card>
      )}
      {isInShop(order) && <ShipBar order={order} />}
    </>
  );
}

export default function PackingScreen(): ReactElement {
  const { id = '' } = useParams();
  const seesOrders = useCan('orders:read');
  const { data } = useGetOne<Order>('orders', { id: Number(id) || 0 }, { enabled: false });
  return (
    <Screen
      title={`Pack #${id}`}
      back={
        seesOrders === false
          ? { to: '/packing', label: 'To pack' }
          : data && isPickup(data)
            ? { to: '/counter', label: 'Pickups' }
            : { to: '/deliveries', label: 'Deliveries' }
      }
      actions={
        seesOrders && (
          <Button component={Link} to={`/orders/${id}`}>
            Order details
          </Button>
        )
      }
      width={720}
    >
      <LoadedOrder>{(order) => <Packing key={order.id} order={order} />}</LoadedOrder>
    </Screen>
  );
}
