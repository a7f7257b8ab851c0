import { formatProductName, pickChoices, pluralize, toLineKey } from '@asswad/domain';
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
    <Panel title="Your last order">
      <p className="soft">
        <bdi>{names.slice(0, NAMES_SHOWN).join(', ')}</bdi>
        {names.length > NAMES_SHOWN && `, and ${names.length - NAMES_SHOWN} more`}.
      </p>
      <ButtonRow>
        <BuyAgainButton
          order={order}
          repeatLabel={`Repeat it: ${pluralize(names.length, 'thing')}`}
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
      <LoadFailure title="Failed to load products." onRetry={retry} />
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
              remark={times > 1 ? `Bought ${times} times` : undefined}
            />
          )
        );
      })}
    </ul>
  );
}

export function BuyAgainPage(): ReactElement {
  const { data: orders, error, retry } = usePastOrders();
  const isSignedIn = useSession(({ user }) => user !== null);
  const location = useLocation();
  const last = orders?.[0];
  return (
    <Page title="Buy again" description="What you buy most often, and your last order in one tap.">
      <PageHeading title="Buy again" text={isSignedIn && <Link to="/lists">My lists</Link>} />
      {!orders &&
        (error ? (
          <LoadFailure title="Failed to load your orders." onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        ))}
      {orders && last && (
        <>
          <LastOrder order={last} />
          <Section title="What you buy most">
            <Purchases orders={orders} />
          </Section>
        </>
      )}
      {orders && !last && (
        <EmptyState
          icon={RotateCcw}
          title="Nothing here yet"
          text={`After your first order${isSignedIn ? '' : ' on this device'}, your things wait here for the next.`}
        >
          <ButtonLink to="/paste-list">Paste a list</ButtonLink>
          <ButtonLink
            tone="secondary"
            to={isSignedIn ? '/shop' : '/login'}
            state={returnTo(location)}
          >
            {isSignedIn ? 'Shop Now' : 'Log In'}
          </ButtonLink>
        </EmptyState>
      )}
      <CartShortcut />
    </Page>
  );
}
