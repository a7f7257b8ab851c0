import type { ReactElement } from 'react';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { DeliveryFields } from '../features/checkout/DeliveryFields.tsx';
import { PaymentPanel } from '../features/checkout/PaymentPanel.tsx';
import { useCheckout } from '../features/checkout/use-checkout.ts';
import { keyOf, variantNameOf } from '../stores/cart-line.ts';
import { useCart } from '../stores/cart.ts';
import { ActionBar } from '../ui/ActionBar.tsx';
import { Button } from '../ui/Button.tsx';
import { ItemRow } from '../ui/ItemRow.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

export function CheckoutPage(): ReactElement {
  const lines = useCart((cart) => cart.lines);
  const { form, onSubmit, isSending, failure } = useCheckout(lines);
  const summary = (
    <>
      <Panel title="Order Summary">
        {lines.length === 0 && <p>Your cart is empty.</p>}
        <ul>
          {lines.map((line) => (
            <ItemRow
              key={keyOf(line)}
              name={line.name}
              image={line.image}
              variant={variantNameOf(line)}
              end={`× ${line.quantity}`}
            />
          ))}
        </ul>
      </Panel>
      {failure && <Notice tone="error">{failure}</Notice>}
      <ActionBar>
        <Button wide type="submit" disabled={isSending || lines.length === 0}>
          Place Order
        </Button>
      </ActionBar>
    </>
  );
  return (
    <Page
      title="Checkout"
      description="Tell us where to bring your groceries, and pay cash at the door."
    >
      <PageHeading title="Checkout" />
      <SetAsideNotice />
      <form noValidate onSubmit={onSubmit}>
        <Columns side={summary}>
          <DeliveryFields form={form} />
          <PaymentPanel />
        </Columns>
      </form>
    </Page>
  );
}
