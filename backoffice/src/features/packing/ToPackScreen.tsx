import { isInShop, pluralize } from '@asswad/domain';
import { Button } from '@mui/material';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { OrderBadges } from '../../entities/order/OrderBadges.tsx';
import { groupByWindow, useOrders } from '../../entities/order/day-orders.ts';
import { unpackedCount } from '../../entities/order/order-facts.ts';
import { useShopTime } from '../../entities/shop/shop-time.ts';
import { formatShortDate } from '../../lib/format.ts';
import { LinkRows } from '../../ui/LinkRows.tsx';
import { Panel } from '../../ui/Panel.tsx';
import { Row } from '../../ui/Row.tsx';
import { Screen } from '../../ui/Screen.tsx';
import { Empty, Loaded } from '../../ui/States.tsx';
import { orderTitle } from '../../entities/order/OrderRows.tsx';

export default function ToPackScreen(): ReactElement {
  const [query, { today = '' }] = [useOrders({ is_open: true }), useShopTime()];
  const runs = groupByWindow((query.data ?? []).filter(isInShop));
  const pickList = (
    <Button variant="outlined" component={Link} to={`/deliveries/pick-list?date=${today}`}>
      Pick list
    </Button>
  );
  return (
    <Screen title="To pack" actions={pickList} width={720}>
      <Loaded query={query} failure="Failed to fetch the orders.">
        {() =>
          runs.length === 0 && (
            <Empty title="Nothing to pack">An order shows here as soon as it is placed.</Empty>
          )
        }
      </Loaded>
      {runs.map(({ id, fulfilment, label, orders }) => (
        <Panel
          key={`${id} ${fulfilment}`}
          title={`${formatShortDate(orders[0]?.delivery_date ?? today)}, ${label}`}
        >
          <LinkRows
            rows={orders.map((order) => ({
              to: `/orders/${order.id}/pack`,
              title: orderTitle(order.id, order.customer_name),
              text: (
                <Row>
                  <OrderBadges order={order} />
                </Row>
              ),
              end: unpackedCount(order) > 0 ? pluralize(unpackedCount(order), 'line') : 'Packed',
            }))}
          />
        </Panel>
      ))}
    </Screen>
  );
}
