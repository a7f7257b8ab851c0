import { t } from '@asswad/domain';
import { BadgePercent } from 'lucide-react';
import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { CartShortcut } from '../features/cart/CartShortcut.tsx';
import { SpecialProducts } from '../features/catalog/SpecialProducts.tsx';
import { isClientError } from '../lib/api.ts';
import { describeSpecial, specialQuery } from '../lib/offers.ts';
import { ALWAYS_FRESH, useQuery } from '../lib/use-query.ts';
import { ButtonLink } from '../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../ui/EmptyState.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';
import { ShareButton } from '../ui/ShareButton.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

export default function SpecialPage(): ReactElement {
  const {
    data: special,
    error,
    retry,
  } = useQuery(specialQuery(Number(useParams().id)), { ...ALWAYS_FRESH, refreshInterval: 60_000 });
  if (isClientError(error))
    return <NotFoundPage title={t('Special not found')} text={t('It may be over.')} />;
  if (!special)
    return (
      <Page title={t('Specials')} description={t('What is on special.')}>
        {error ? (
          <LoadFailure heading="h1" title={t('Failed to load the special.')} onRetry={retry} />
        ) : (
          <Skeleton height="24rem" />
        )}
      </Page>
    );

  const { name, state, items } = special;
  const waiting = {
    upcoming: t('Not yet'),
    running: t('Nothing is left on it'),
    ended: t('This one is over'),
  }[state];
  return (
    <Page title={name} description={describeSpecial(special)}>
      <PageHeading
        title={name}
        text={describeSpecial(special)}
        action={<ShareButton title={name} />}
      />
      {items.length > 0 ? (
        <SpecialProducts special={special} />
      ) : (
        <EmptyState
          icon={BadgePercent}
          title={waiting}
          text={state === 'upcoming' ? t('Come back to this page on its first day.') : undefined}
        >
          <ButtonLink to="/">{t('See what we have today')}</ButtonLink>
        </EmptyState>
      )}
      <CartShortcut />
    </Page>
  );
}
