import { t } from '@asswad/domain';
import { ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { CartLines } from '../features/cart/CartLines.tsx';
import { CartTotal, MinimumNote, ProblemsNotice } from '../features/cart/CartNotes.tsx';
import { CartRequests } from '../features/cart/CartRequests.tsx';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { useCheckedCart } from '../features/cart/use-checked-cart.ts';
import { useSettling } from '../features/checkout/use-settling.ts';
import SaveToList from '../features/lists/SaveToList.tsx';
import { DeliveryPromise } from '../features/shop-info/DeliveryPromise.tsx';
import { formatItems } from '../lib/format.ts';
import { rich } from '../lib/rich-text.tsx';
import { asRecord } from '../lib/storage.ts';
import { useSettings } from '../lib/use-settings.ts';
import { removeNotes } from '../stores/cart-notes.ts';
import { clearCart, countPieces } from '../stores/cart.ts';
import { useSession } from '../stores/session.ts';
import { ActionBar } from '../ui/ActionBar.tsx';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Link } from '../ui/Link.tsx';
import { Notice } from '../ui/Notice.tsx';
import { notify } from '../ui/notify.ts';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

export default function CartPage(): ReactElement {
  const isSettling = useSettling();
  const cart = useCheckedCart(['full']);
  const isHidden = useSettings()?.price_visibility === 'hidden';
  const { noLongerSold } = asRecord(useLocation().state);
  const count = countPieces(cart.lines.map(({ line }) => line));

  const isSignedIn = useSession(({ user }) => user !== null);
  function clear(): void {
    const ways = [clearCart(), removeNotes(() => true)];
    notify('success', t('Your cart is cleared.'), () => ways.forEach((putBack) => putBack()));
  }

  const side = (
    <>
      <Panel
        title={formatItems(count)}
        action={
          <Button tone="quiet" onClick={clear}>
            {t('Clear Entire Cart')}
          </Button>
        }
      >
        <DeliveryPromise />
        <CartTotal
          {...cart}
          otherwise={
            isHidden
              ? t('You get your prices as soon as you have ordered.')
              : t('You see your total at checkout.')
          }
        />
        <MinimumNote quote={cart.quote} />
      </Panel>
      <ActionBar>
        <ButtonLink wide to="/checkout">
          {t('Proceed to Checkout')}
        </ButtonLink>
      </ActionBar>
      <ButtonLink tone="quiet" to="/shop">
        {t('Continue shopping')}
      </ButtonLink>
      {isSignedIn && (
        <SaveToList
          label={t('Save as a list')}
          lines={cart.lines.filter(({ problem }) => problem !== 'gone').map(({ line }) => line)}
        />
      )}
    </>
  );
  return (
    <Page title={t('Your Shopping Cart')} description={t('Check your groceries before you order.')}>
      <PageHeading
        title={t('Your Shopping Cart')}
        text={<Link to="/shop">{t('Continue Shopping')}</Link>}
      />
      {typeof noLongerSold === 'string' && noLongerSold && (
        <Notice>
          {rich('No longer sold, so not added again: {names}.', {
            names: <bdi>{noLongerSold}</bdi>,
          })}
        </Notice>
      )}
      {!isSettling && <SetAsideNotice />}
      <ProblemsNotice lines={cart.lines} />
      {count === 0 ? (
        <EmptyState
          icon={ShoppingBasket}
          title={t('Your cart is empty')}
          text={t('Start adding some delicious groceries!')}
        >
          <ButtonLink to="/">{t('Shop Now')}</ButtonLink>
          <ButtonLink tone="secondary" to="/paste-list">
            {t('Paste a list')}
          </ButtonLink>
        </EmptyState>
      ) : (
        <Columns side={side}>
          <Panel>
            <CartLines editable lines={cart.lines} quote={cart.quote} />
          </Panel>
          <CartRequests />
        </Columns>
      )}
      {count === 0 && <CartRequests />}
    </Page>
  );
}
