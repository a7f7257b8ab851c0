import { msg, t } from '@asswad/domain';
import { unwrap } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { SmallForm } from '../features/account/SmallForm.tsx';
import { useSignInMethods } from '../features/account/use-sign-in-methods.ts';
import { OrderCard } from '../features/orders/OrderCard.tsx';
import { useOrder } from '../features/orders/queries.ts';
import { NeedHelp } from '../features/shop-info/NeedHelp.tsx';
import { isClientError, shop } from '../lib/api.ts';
import { emailError } from '../lib/form.ts';
import {
  forgetGuestOrders,
  orderPath,
  setGuestOrders,
  useGuestOrders,
  type OrderLink,
} from '../stores/guest-orders.ts';
import { Button } from '../ui/Button.tsx';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { EMAIL_INPUT, Field } from '../ui/Field.tsx';
import { Notice } from '../ui/Notice.tsx';
import { notify } from '../ui/notify.ts';
import { Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

const TITLE = msg('Your recent orders');

function RecentOrder({ link }: { link: OrderLink }): ReactElement {
  const { data: order, error, retry } = useOrder(link.id, link.key);
  if (isClientError(error))
    return <Notice>{t('The link to order #{id} no longer works.', { id: link.id })}</Notice>;
  if (order) return <OrderCard order={order} path={orderPath(link)} />;
  return error ? (
    <LoadFailure title={t('Failed to load order #{id}.', { id: link.id })} onRetry={retry} />
  ) : (
    <Skeleton height="12rem" />
  );
}

function MailLinks(): ReactElement {
  const [sentTo, setSentTo] = useState<string>();
  async function request(body: { email: string }): Promise<void> {
    await unwrap(shop().guest.POST('/orders/links/', { body }));
    setSentTo(body.email);
  }
  return (
    <Panel title={t('Missing one?')}>
      <p className="soft">{t('We can email you the links to your orders of the last 90 days.')}</p>
      <SmallForm
        blank={{ email: '' }}
        check={({ email }) => ({ email: emailError(email) })}
        request={request}
        action={t('Email me my orders')}
      >
        {(field) => <Field label={t('Email')} {...EMAIL_INPUT} {...field('email')} />}
      </SmallForm>
      {sentTo && (
        <Notice tone="success">
          {t('If {email} has recent orders, their links are on their way.', { email: sentTo })}
        </Notice>
      )}
    </Panel>
  );
}

export default function RecentOrdersPage(): ReactElement {
  const orders = useGuestOrders();
  const canMail = useSignInMethods()?.password_reset !== false;
  const hasAny = orders.recent.length > 0;
  function forget(): void {
    forgetGuestOrders();
    notify('success', t('This device has forgotten them.'), () => setGuestOrders(orders));
  }
  return (
    <Page narrow title={t(TITLE)} description={t('The orders that you placed without an account.')}>
      <PageHeading
        title={t(TITLE)}
        text={
          hasAny ? t('Placed on this device, without an account.') : t('This device knows of none.')
        }
      />
      {orders.recent.map((link) => (
        <RecentOrder key={link.id} link={link} />
      ))}
      {hasAny && (
        <Button tone="quiet" onClick={forget}>
          {t('Forget them on this device')}
        </Button>
      )}
      {canMail ? <MailLinks /> : <NeedHelp />}
    </Page>
  );
}
