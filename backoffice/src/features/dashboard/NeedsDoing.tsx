import type { Order, Product } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { useGetList } from 'react-admin';
import { OrderRows } from '../../entities/order/OrderRows.tsx';
import { findThumbnail, stockCounts } from '../../entities/product/product-facts.ts';
import { useAttention, useSettings } from '../../entities/shop/queries.ts';
import { listAddress } from '../../lib/list-address.ts';
import { LinkRows, type LinkRow } from '../../ui/LinkRows.tsx';
import { Panel, Soft } from '../../ui/Panel.tsx';
import { Columns } from '../../ui/Row.tsx';
import { Loaded } from '../../ui/States.tsx';
import { Thumbnail } from '../../ui/Thumbnail.tsx';
import { Tiles } from '../../ui/Tiles.tsx';

const PENDING = { status: 'pending' };
const LOW = { is_low_on_stock: true };
const FIRST_FEW = { page: 1, perPage: 4 };

function NewOrders(): ReactElement {
  const orders = useGetList<Order>('orders', {
    filter: PENDING,
    pagination: FIRST_FEW,
    sort: { field: 'id', order: 'DESC' },
  });
  return (
    <Panel title="New orders">
      <Loaded
        query={orders}
        failure="Failed to load orders. Please try again later."
        empty={<Soft>None is waiting. A new one shows here by itself.</Soft>}
      >
        {(rows: Order[]) => <OrderRows orders={rows} />}
      </Loaded>
    </Panel>
  );
}

function RunningLow(): ReactElement {
  const limit = useSettings().data?.low_stock_at ?? 0;
  const products = useGetList<Product>('products', {
    filter: LOW,
    pagination: FIRST_FEW,
    sort: { field: 'stock_quantity', order: 'ASC' },
  });
  const toRow = (product: Product): LinkRow => ({
    to: `/products/${product.id}`,
    start: <Thumbnail src={findThumbnail(product)} />,
    title: <bdi>{product.name}</bdi>,
    text: stockCounts(product)
      .filter(({ count }) => count <= limit)
      .map(({ of, count }) => `${of && `${of}: `}${count === 0 ? 'sold out' : `${count} left`}`)
      .join(' · '),
  });
  return (
    <Panel title="Running low">
      <Loaded
        query={products}
        failure="Failed to fetch products"
        empty={<Soft>Nothing is running low.</Soft>}
      >
        {(rows: Product[]) => <LinkRows rows={rows.map(toRow)} />}
      </Loaded>
    </Panel>
  );
}

export function NeedsDoing(): ReactElement {
  const counts = useAttention().data;
  return (
    <>
      <Tiles
        areUrgent
        tiles={[
          { label: 'New orders', count: counts?.new_orders, to: listAddress('orders', PENDING) },
          { label: 'Low on stock', count: counts?.low_stock, to: listAddress('products', LOW) },
          {
            label: 'Unread messages',
            count: counts?.unread_messages,
            to: listAddress('messages', { is_read: false }),
          },
          {
            label: 'Failed mail',
            count: counts?.failed_mail,
            to: listAddress('mail', { status: 'failed' }),
          },
        ]}
      />
      <Columns widths={[1, 1]} from="md">
        <NewOrders />
        <RunningLow />
      </Columns>
    </>
  );
}
