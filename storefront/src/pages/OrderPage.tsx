import { isPickup, msg, t } from '@asswad/domain';
import { SearchX } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { AccountOffer } from '../features/account/AccountOffer.tsx';
import { returnTo } from '../features/account/return-address.ts';
import { OrderFacts } from '../features/orders/OrderFacts.tsx';
import { OrderView } from '../features/orders/OrderView.tsx';
import { formatMoment } from '../features/orders/format-moment.ts';
import { useOrder } from '../features/orders/queries.ts';
import { StatusBadge } from '../features/orders/StatusBadge.tsx';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { isClientError } from '../lib/api.ts';
import { asRecord } from '../lib/storage.ts';
import { useSettings } from '../lib/use-settings.ts';
import { useSession } from '../stores/session.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

const DESCRIPTION = msg("Your order's progress, prices and delivery details.");

function OrderNotFound(): ReactElement {
  const { user, hasLapsed } = useSession();
  const state = returnTo(useLocation());
  if (hasLapsed) return <Navigate replace to="/login" state={state} />;
  return (
    <Page title={t('Order not found')} description={t(DESCRIPTION)}>
      <EmptyState
        icon={SearchX}
        heading="h1"
        title={t('Order not found')}
        text={t(
          'Use the whole link from your confirmation email, or the account that you ordered with. A link works until 90 days after its order is closed.',
        )}
      >
        {user ? (
          <ButtonLink to="/orders">{t('My Orders')}</ButtonLink>
        ) : (
          <>
            <ButtonLink to="/login" state={state}>
              {t('Log In')}
            </ButtonLink>
            <ButtonLink tone="secondary" to="/recent-orders">
              {t('Find a guest order')}
            </ButtonLink>
          </>
        )}
      </EmptyState>
    </Page>
  );
}

export default function OrderPage(): ReactElement {
  const id = Number(useParams().orderId);
  const location = useLocation();
  const key = new URLSearchParams(location.hash.slice(1)).get('key') ?? undefined;
  const { data: order, error, retry, update } = useOrder(id, key);
  const timeZone = useSettings()?.time_zone;
  if (isClientError(error)) return <OrderNotFound />;

  const title = t('Order #{id}', { id });
  if (!order) {
    return (
      <Page title={title} description={t(DESCRIPTION)}>
        <PageHeading title={title} />
        {error ? (
          <LoadFailure title={t('Failed to load the order.')} onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        )}
      </Page>
    );
  }
  const side = (
    <>
      <Panel title={isPickup(order) ? t('Pickup details') : t('Delivery details')}>
        <OrderFacts order={order} />
      </Panel>
      <AccountOffer order={order} />
      <NeedHelp />
    </>
  );
  return (
    <Page title={title} description={t(DESCRIPTION)}>
      <PageHeading
        title={title}
        text={formatMoment(order.created_at, timeZone)}
        action={<StatusBadge status={order.status} fulfilment={order.fulfilment} />}
      />
      {asRecord(location.state).wasPlacedEarlier === true && (
        <Notice>
          {t(
            'Your order had already gone through, with the details below. Your later changes are not part of it, and anything else that you chose is still in your cart.',
          )}
        </Notice>
      )}
      <Columns side={side}>
        <OrderView key={id} order={order} update={update} />
      </Columns>
    </Page>
  );
}
