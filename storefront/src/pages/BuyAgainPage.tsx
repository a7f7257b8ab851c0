import { formatProductName, joinNames, msg, pickChoices, t, tn, toLineKey } from '@asswad/domain';
import type { Order, Product } from '@asswad/sdk';
import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { returnTo } from '../features/account/return-address.ts';
import { CartShortcut } from '../features/cart/CartShortcut.tsx';
import { ProductRow, ROW_LIST } from '../features/catalog/ProductRow.tsx';
import { BuyAgainButton } from '../features/orders/BuyAgainButton.tsx';
import { countPurchases, listAskedFor, usePastOrders } from '../features/orders/past-purchases.ts';
import { chosenProductsQuery } from '../lib/public-queries.ts';
import { useQuery } from '../lib/use-query.ts';
import { useSession } from '../stores/session.ts';
import { ButtonLink, ButtonRow } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Link } from '../ui/Link.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Section } from '../ui/Section.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

const NAMES_SHOWN = 4;

function LastOrder({ order }: { order: Order }): ReactElement {
  const names = listAskedFor(order).map(({ name }) => formatProductName(name));
  return (
    <Panel title={t('Your last order')}>
      <p className="soft">
        {t(names.length > NAMES_SHOWN ? msg('{names}, and {count} more.') : msg('{names}.'), {
          names: joinNames(names.slice(0, NAMES_SHOWN)),
          count: names.length - NAMES_SHOWN,
        })}
      </p>
      <ButtonRow>
        <BuyAgainButton
          order={order}
          repeatLabel={tn(names.length, 'Repeat it: {count} thing', 'Repeat it: {count} things')}
        />
      </ButtonRow>
    </Panel>
  );
}

/** Whether the product can be had exactly so again. */
const isStillOffered = ({ option_groups }: Product, choices: number[]): boolean =>
  pickChoices(option_groups, choices)
    .map(({ id }) => id)
    .sort()
    .join() === [...choices].sort().join();

function Purchases({ orders }: { orders: Order[] }): ReactElement {
  const purchases = countPurchases(orders);
  const {
    data: products,
    error,
    retry,
  } = useQuery(chosenProductsQuery(purchases.map(({ product }) => product)));
  if (!products)
    return error ? (
      <LoadFailure title={t('Failed to load products.')} onRetry={retry} />
    ) : (
      <Skeleton height="20rem" />
    );
  return (
    <ul className={ROW_LIST}>
      {purchases.map((purchase) => {
        const { product: id, attribute, times, choices = [] } = purchase;
        const product = products.find((each) => each.id === id);
        return (
          product && (
            <ProductRow
              key={toLineKey(purchase)}
              heading="h3"
              product={product}
              variantId={attribute ?? undefined}
              wishes={isStillOffered(product, choices) ? purchase : undefined}
              remark={times > 1 ? tn(times, 'Bought once', 'Bought {count} times') : undefined}
            />
          )
        );
      })}
    </ul>
  );
}

export default function BuyAgainPage(): ReactElement {
  const { data: orders, error, retry } = usePastOrders();
  const isSignedIn = useSession(({ user }) => user !== null);
  const location = useLocation();
  const last = orders?.[0];
  return (
    <Page
      title={t('Buy again')}
      description={t('What you buy most often, and your last order in one tap.')}
    >
      <PageHeading
        title={t('Buy again')}
        text={isSignedIn && <Link to="/lists">{t('My lists')}</Link>}
      />
      {!orders &&
        (error ? (
          <LoadFailure title={t('Failed to load your orders.')} onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        ))}
      {orders && last && (
        <>
          <LastOrder order={last} />
          <Section title={t('What you buy most')}>
            <Purchases orders={orders} />
          </Section>
        </>
      )}
      {orders && !last && (
        <EmptyState
          icon={RotateCcw}
          title={t('Nothing here yet')}
          text={
            isSignedIn
              ? t('After your first order, your things wait here for the next.')
              : t('After your first order on this device, your things wait here for the next.')
          }
        >
          <ButtonLink to="/paste-list">{t('Paste a list')}</ButtonLink>
          <ButtonLink
            tone="secondary"
            to={isSignedIn ? '/shop' : '/login'}
            state={returnTo(location)}
          >
            {isSignedIn ? t('Shop Now') : t('Log In')}
          </ButtonLink>
        </EmptyState>
      )}
      <CartShortcut />
    </Page>
  );
}
