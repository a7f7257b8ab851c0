import { t } from '@asswad/domain';
import { ArrowRight } from 'lucide-react';
import { Suspense, type ReactElement } from 'react';
import { CartShortcut } from '../features/cart/CartShortcut.tsx';
import { SetAsideNotice } from '../features/cart/SetAsideNotice.tsx';
import { AllAislesButton } from '../features/catalog/AllAislesButton.tsx';
import { CategoryTiles } from '../features/catalog/CategoryTiles.tsx';
import { FeaturedSections } from '../features/catalog/FeaturedSections.tsx';
import { Hero } from '../features/catalog/Hero.tsx';
import { QuickStarts } from '../features/catalog/QuickStarts.tsx';
import { useSettling } from '../features/checkout/use-settling.ts';
import { DeliveryPromise } from '../features/shop-info/DeliveryPromise.tsx';
import { listMainAisles } from '../lib/aisles.ts';
import { describeHome } from '../lib/descriptions.ts';
import { useIsTopDrawn } from '../lib/first-paint.ts';
import { withCertifier } from '../lib/halal.ts';
import { lazyExtra } from '../lib/lazy-extra.ts';
import { categoriesQuery } from '../lib/public-queries.ts';
import { useQuery } from '../lib/use-query.ts';
import { useSettings } from '../lib/use-settings.ts';
import { useGuestOrders } from '../stores/guest-orders.ts';
import { useSession } from '../stores/session.ts';
import { ButtonLink, ButtonRow } from '../ui/Button.tsx';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';
import { Section } from '../ui/Section.tsx';

const LastOrderNotice = lazyExtra(() => import('../features/orders/LastOrderNotice.tsx'));
const Usuals = lazyExtra(() => import('../features/catalog/Usuals.tsx'));

const RunningSpecials = lazyExtra(() => import('../features/catalog/RunningSpecials.tsx'));
const OpenOccasions = lazyExtra(() => import('../features/occasions/OpenOccasions.tsx'));

export function HomePage(): ReactElement {
  const isSettling = useSettling();
  const lastOrder = useGuestOrders(({ last }) => last);
  const settings = useSettings();
  const { data: categories, error, retry } = useQuery(categoriesQuery);
  const aisles = categories && listMainAisles(categories, null);
  const isTopDrawn = useIsTopDrawn();
  const userId = useSession((session) => session.user?.id);
  return (
    <Page {...describeHome()}>
      <Suspense>{lastOrder && <LastOrderNotice link={lastOrder} />}</Suspense>
      {!isSettling && <SetAsideNotice />}
      <Hero
        eyebrow={`${withCertifier(t('100% Halal'), settings?.halal_certifier)} · ${t('Family owned')}`}
        title={t('Fresh groceries, delivered to your door')}
        categories={categories}
      >
        <DeliveryPromise />
        <ButtonLink tone="accent" to="/shop">
          {t('Shop Now')} <ArrowRight size={18} />
        </ButtonLink>
      </Hero>
      <QuickStarts />
      <Suspense>
        {isTopDrawn && settings?.occasions_enabled && <OpenOccasions />}
        {isTopDrawn && settings?.specials_enabled && <RunningSpecials />}
      </Suspense>
      <Section title={t('Shop by category')}>
        {error && !categories ? (
          <LoadFailure title={t('Failed to load categories.')} onRetry={retry} />
        ) : (
          <CategoryTiles categories={aisles} />
        )}
        {categories && aisles && categories.length > aisles.length && (
          <ButtonRow>
            <AllAislesButton categories={categories} toAddress={(id) => `/categoriespage/${id}`} />
          </ButtonRow>
        )}
        {categories?.length === 0 && (
          <p className="soft">{t('We are stocking the shelves. Please come back soon.')}</p>
        )}
      </Section>
      <Suspense>{isTopDrawn && userId !== undefined && <Usuals userId={userId} />}</Suspense>
      {isTopDrawn && <FeaturedSections />}
      <CartShortcut />
    </Page>
  );
}
