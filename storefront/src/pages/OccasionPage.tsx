import { formatCents, formatWindow, isPickup, t } from '@asswad/domain';
import { MoonStar } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { CartTotal } from '../features/cart/CartNotes.tsx';
import { DeliveryFields } from '../features/checkout/DeliveryFields.tsx';
import { FulfilmentPanel } from '../features/checkout/FulfilmentPanel.tsx';
import { PaymentPanel } from '../features/checkout/PaymentPanel.tsx';
import { PlaceOrder } from '../features/checkout/PlaceOrder.tsx';
import { RememberDetails } from '../features/checkout/RememberDetails.tsx';
import { WindowPanel } from '../features/checkout/WindowPanel.tsx';
import { useCheckoutDraft } from '../features/checkout/use-checkout-draft.ts';
import { useCheckout } from '../features/checkout/use-checkout.ts';
import { OccasionItems } from '../features/occasions/OccasionItems.tsx';
import { PickedLines } from '../features/occasions/PickedLines.tsx';
import { usePreOrder } from '../features/occasions/use-pre-order.ts';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { PolicyNote } from '../features/shop-info/PolicyNote.tsx';
import { isClientError } from '../lib/api.ts';
import { describeOccasion, occasionQuery, type Occasion } from '../lib/offers.ts';
import { rich } from '../lib/rich-text.tsx';
import { ALWAYS_FRESH, useQuery } from '../lib/use-query.ts';
import { useSettings } from '../lib/use-settings.ts';
import { useCart } from '../stores/cart.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Columns, Page, PageHeading, StaysInView } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

function PreOrderForm({
  occasion,
  reload,
}: {
  occasion: Occasion;
  reload: () => void;
}): ReactElement {
  const draft = useCheckoutDraft('pre_order_form');
  const { values, change } = draft;
  const isCollected = isPickup(values);
  const preOrder = usePreOrder(occasion, reload, isCollected ? 'pickup' : undefined);
  const { form, windowChoice, onSubmit, isSending, failure } = useCheckout(
    preOrder,
    draft,
    occasion.id,
  );
  const { chosen } = windowChoice;
  const hasCart = useCart(({ lines }) => lines.length > 0);
  const isStarted = preOrder.lines.length > 0;

  const side = isStarted ? (
    <>
      <Panel title={t('Order Summary')}>
        {chosen && (
          <p>
            <strong>
              {t('Day {day}: {window}', {
                day: chosen.occasion_day ?? 1,
                window: formatWindow(chosen),
              })}
            </strong>
          </p>
        )}
        <CartTotal
          {...preOrder}
          lines={[]}
          isPickup
          otherwise={t('You get your prices as soon as you have ordered.')}
        />
        {preOrder.deposit > 0 && (
          <p>
            {rich(
              'A deposit of {amount} holds your place, and counts towards your total. The next page says how to pay it.',
              { amount: <strong>{formatCents(preOrder.deposit)}</strong> },
            )}
          </p>
        )}
        <p className="soft">
          {t('If the moon moves the date, your order moves with it, and we mail you.')}
          {hasCart && ` ${t('Your everyday cart is kept apart.')}`}
        </p>
      </Panel>
      <StaysInView>
        <PlaceOrder isSending={isSending} failure={failure} quote={preOrder.quote} />
        <PolicyNote />
        <NeedHelp />
      </StaysInView>
    </>
  ) : (
    <NeedHelp />
  );
  return (
    <form noValidate onSubmit={onSubmit}>
      <Columns side={side}>
        <OccasionItems occasion={occasion} preOrder={preOrder} />
        {isStarted && (
          <>
            <PickedLines preOrder={preOrder} />
            <FulfilmentPanel value={values.fulfilment} onChange={change} />
            <WindowPanel choice={windowChoice} />
            <DeliveryFields form={form}>
              <RememberDetails form={form} onChange={change} />
            </DeliveryFields>
            <PaymentPanel details={values} onChange={change} />
          </>
        )}
      </Columns>
    </form>
  );
}

export default function OccasionPage(): ReactElement {
  const {
    data: occasion,
    error,
    retry,
  } = useQuery(occasionQuery(Number(useParams().id)), ALWAYS_FRESH);
  const settings = useSettings();
  if (isClientError(error))
    return <NotFoundPage title={t('Occasion not found')} text={t('It may be over.')} />;
  if (!occasion)
    return (
      <Page title={t('Pre-order')} description={t('Order ahead.')}>
        {error ? (
          <LoadFailure heading="h1" title={t('Failed to load the occasion.')} onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        )}
      </Page>
    );

  const { name } = occasion;
  return (
    <Page title={name} description={describeOccasion(occasion)}>
      <PageHeading
        title={name}
        text={describeOccasion(occasion)}
        action={<ShareButton title={name} />}
      />
      {settings?.ordering_paused && <Notice>{settings.pause_message}</Notice>}
      {occasion.is_open ? (
        <PreOrderForm key={occasion.id} occasion={occasion} reload={retry} />
      ) : (
        <EmptyState
          icon={MoonStar}
          title={t('Pre-orders are closed')}
          text={t('Ask us whether anything is left.')}
        >
          <ButtonLink to="/contact">{t('Contact the shop')}</ButtonLink>
        </EmptyState>
      )}
    </Page>
  );
}
