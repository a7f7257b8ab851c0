import { formatWindow, isPickup, t } from '@asswad/domain';
import { Suspense, type ReactElement } from 'react';
import { LoginHint } from '../features/account/LoginHint.tsx';
import { CartLines } from '../features/cart/CartLines.tsx';
import { CartTotal, MinimumNote, ProblemsNotice } from '../features/cart/CartNotes.tsx';
import { CartRequests } from '../features/cart/CartRequests.tsx';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { useCheckedCart } from '../features/cart/use-checked-cart.ts';
import { DeliveryFields } from '../features/checkout/DeliveryFields.tsx';
import { EmptyCartAlert } from '../features/checkout/EmptyCartAlert.tsx';
import { FulfilmentPanel } from '../features/checkout/FulfilmentPanel.tsx';
import { openAttempt } from '../features/checkout/open-attempt.ts';
import { PaymentPanel } from '../features/checkout/PaymentPanel.tsx';
import { PlaceOrder } from '../features/checkout/PlaceOrder.tsx';
import { RememberDetails } from '../features/checkout/RememberDetails.tsx';
import { useCheckoutDraft } from '../features/checkout/use-checkout-draft.ts';
import { useCheckout } from '../features/checkout/use-checkout.ts';
import { WindowPanel } from '../features/checkout/WindowPanel.tsx';
import { WishesPanel } from '../features/checkout/WishesPanel.tsx';
import { DeliveryLine } from '../features/shop-info/DeliveryPromise.tsx';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { PolicyNote } from '../features/shop-info/PolicyNote.tsx';
import { lazyExtra } from '../lib/lazy-extra.ts';
import { useSettings } from '../lib/use-settings.ts';
import { Notice } from '../ui/Notice.tsx';
import { Columns, Page, PageHeading, StaysInView } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';

const HalalWish = lazyExtra(() => import('../features/checkout/HalalWish.tsx'));

export default function CheckoutPage(): ReactElement {
  const draft = useCheckoutDraft();
  const { values, change } = draft;
  const isCollected = isPickup(values);
  const cart = useCheckedCart(['checkout', 'full'], isCollected ? 'pickup' : undefined);
  const { form, windowChoice, onSubmit, isSending, failure, isEmptyAlertOpen } = useCheckout(
    cart,
    draft,
  );
  const settings = useSettings();
  const isEmpty = cart.lines.length === 0;
  const side = (
    <>
      <Panel title={t('Order Summary')}>
        {isEmpty ? (
          <p className="soft">{t('Your cart is empty.')}</p>
        ) : (
          <CartLines lines={cart.lines} quote={cart.quote} />
        )}
        {!isEmpty && (
          <CartTotal
            {...cart}
            isPickup={isCollected}
            otherwise={t('You get your prices as soon as you have ordered.')}
          />
        )}
        {!isEmpty && !isCollected && <MinimumNote quote={cart.quote} />}
        {windowChoice.chosen &&
          (isCollected ? (
            <p>
              <strong>
                {t('Pickup on {window}', { window: formatWindow(windowChoice.chosen) })}
              </strong>
            </p>
          ) : (
            <DeliveryLine>{formatWindow(windowChoice.chosen)}</DeliveryLine>
          ))}
      </Panel>
      <StaysInView>
        <PlaceOrder isSending={isSending} failure={failure} quote={cart.quote} />
        <PolicyNote />
        <NeedHelp />
      </StaysInView>
    </>
  );
  return (
    <Page
      title={t('Checkout')}
      description={t('Tell us where and when you want your groceries. You pay nothing now.')}
    >
      <PageHeading title={t('Checkout')} text={<LoginHint />} />
      {settings?.ordering_paused && (
        <Notice>
          {settings.pause_message} {t('Your cart is kept.')}
        </Notice>
      )}
      {/* What was set aside may be part of an order whose answer never came. */}
      {!openAttempt.read() && <SetAsideNotice />}
      <ProblemsNotice lines={cart.lines} />
      <form noValidate onSubmit={onSubmit}>
        <Columns side={side}>
          <FulfilmentPanel value={values.fulfilment} onChange={change} />
          <WindowPanel choice={windowChoice} />
          <DeliveryFields form={form}>
            <RememberDetails form={form} onChange={change} />
          </DeliveryFields>
          <CartRequests />
          <WishesPanel form={form} onChange={change}>
            <Suspense>
              {settings?.halal_enabled && (
                <HalalWish
                  isOn={values.hand_slaughtered_only === 'yes'}
                  products={cart.lines.flatMap(({ product }) => product ?? [])}
                  onChange={change}
                />
              )}
            </Suspense>
          </WishesPanel>
          <PaymentPanel details={values} onChange={change} />
        </Columns>
      </form>
      {isEmptyAlertOpen && <EmptyCartAlert />}
    </Page>
  );
}
