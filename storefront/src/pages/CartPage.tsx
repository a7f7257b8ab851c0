import { ShoppingBasket } from 'lucide-react';
import type { ReactElement } from 'react';
import { CartLines } from '../features/cart/CartLines.tsx';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { clearCart, useCart } from '../stores/cart.ts';
import { ActionBar } from '../ui/ActionBar.tsx';
import { Button, ButtonLink } from '../ui/Button.tsx';
import { EmptyState } from '../ui/EmptyState.tsx';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

export function CartPage(): ReactElement {
  const lines = useCart((cart) => cart.lines);
  return (
    <Page title="Your Shopping Cart" description="Check your groceries before you order.">
      <PageHeading
        title="Your Shopping Cart"
        action={
          <ButtonLink tone="quiet" to="/shop">
            Continue Shopping
          </ButtonLink>
        }
      />
      <SetAsideNotice />
      {lines.length === 0 ? (
        <EmptyState
          icon={ShoppingBasket}
          title="Your cart is empty"
          text="Start adding some delicious groceries!"
        >
          <ButtonLink to="/">Shop Now</ButtonLink>
        </EmptyState>
      ) : (
        <Columns
          side={
            <ActionBar>
              <ButtonLink wide to="/checkout">
                Proceed to Checkout
              </ButtonLink>
            </ActionBar>
          }
        >
          <Panel>
            <CartLines lines={lines} />
          </Panel>
          <Button tone="quiet" onClick={clearCart}>
            Clear Entire Cart
          </Button>
        </Columns>
      )}
    </Page>
  );
}
