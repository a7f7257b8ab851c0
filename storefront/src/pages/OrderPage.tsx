import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { OrderFacts } from '../features/orders/OrderFacts.tsx';
import { OrderLines } from '../features/orders/OrderLines.tsx';
import { useOrder } from '../features/orders/queries.ts';
import { StatusBadge } from '../features/orders/StatusBadge.tsx';
import { isRefusal } from '../lib/api.ts';
import { spokenDate, spokenMoment } from '../lib/format.ts';
import { fieldsOf } from '../lib/storage.ts';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

export function OrderPage(): ReactElement {
  const id = Number(useParams().orderId);
  const location = useLocation();
  const key = new URLSearchParams(location.hash.slice(1)).get('key') ?? undefined;
  const { data: order, error, refetch } = useOrder(id, key);
  if (isRefusal(error)) {
    return (
      <NotFoundPage
        title="Order not found"
        text="Open the whole link from your confirmation email. It works until 90 days after the order is closed."
      />
    );
  }
  return (
    <Page title={`Order #${id}`} description="Your order's progress, prices and delivery details.">
      <PageHeading
        title={`Order #${id}`}
        text={order && `Placed ${spokenMoment(order.created_at)}`}
        action={order && <StatusBadge status={order.status} />}
      />
      {fieldsOf(location.state).wasPlacedEarlier === true && (
        <Notice>
          Your order had already gone through, with the details below. Your later changes are not
          part of it.
        </Notice>
      )}
      {order && (
        <Columns
          side={
            <Panel title={`Delivery on ${spokenDate(order.delivery_date)}`}>
              <OrderFacts order={order} />
            </Panel>
          }
        >
          <Panel title="Your groceries">
            <OrderLines order={order} />
          </Panel>
        </Columns>
      )}
      {!order &&
        (error ? (
          <LoadFailure title="Failed to load the order." onRetry={refetch} />
        ) : (
          <Skeleton height="24rem" />
        ))}
    </Page>
  );
}
