import { t } from '@asswad/domain';
import { ReceiptText } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { AccountLayout } from '../features/account/AccountLayout.tsx';
import { VerifyNotice } from '../features/account/VerifyNotice.tsx';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { useSettling } from '../features/checkout/use-settling.ts';
import { OrderCard } from '../features/orders/OrderCard.tsx';
import { useMyOrders } from '../features/orders/queries.ts';
import { PAGE_SIZE } from '../lib/public-queries.ts';
import { asRecord, isId } from '../lib/storage.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Pagination, usePageNumber } from '../ui/Pagination.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

export default function OrdersPage(): ReactElement {
  const isSettling = useSettling();
  const { data, error, retry } = useMyOrders(usePageNumber());
  const { placed } = asRecord(useLocation().state);
  return (
    <Page title={t('Order History')} description={t('Your past orders, and those on their way.')}>
      <PageHeading title={t('Order History')} />
      {isId(placed) && data?.rows.find(({ id }) => id === placed)?.status !== 'cancelled' && (
        <Notice tone="success">
          <strong>{t('Thank you. We have your order #{id}.', { id: placed })}</strong>{' '}
          {t('Its prices are below.')}
        </Notice>
      )}
      {!isSettling && <SetAsideNotice />}
      <AccountLayout>
        {!data &&
          (error ? (
            <LoadFailure
              title={t('Failed to load orders. Please try again later.')}
              onRetry={retry}
            />
          ) : (
            [1, 2].map((each) => <Skeleton key={each} height="12rem" />)
          ))}
        {data?.total === 0 && (
          <EmptyState
            icon={ReceiptText}
            title={t('No orders yet')}
            text={t('What you order while logged in will be listed here.')}
          >
            <ButtonLink to="/shop">{t('Shop Now')}</ButtonLink>
          </EmptyState>
        )}
        {data?.rows.map((order) => (
          <OrderCard key={order.id} order={order} startsOpen={order.id === placed} />
        ))}
        <Pagination total={data?.total ?? 0} pageSize={PAGE_SIZE} />
        {data && <VerifyNotice />}
      </AccountLayout>
    </Page>
  );
}
