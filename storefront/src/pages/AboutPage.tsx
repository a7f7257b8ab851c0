import { t } from '@asswad/domain';
import type { ReactElement } from 'react';
import { Hero } from '../features/catalog/Hero.tsx';
import { AboutStory } from '../features/shop-info/AboutStory.tsx';
import { categoriesQuery } from '../lib/public-queries.ts';
import { useQuery } from '../lib/use-query.ts';
import { useSettings, useShopName } from '../lib/use-settings.ts';
import { ButtonLink, ButtonRow } from '../ui/Button.tsx';
import { Page } from '../ui/Page.tsx';

export default function AboutPage(): ReactElement {
  return (
    <Page
      title={t('About Us')}
      description={t('{name} is a family-owned, 100% halal grocer that delivers to your door.', {
        name: useShopName(),
      })}
    >
      <Hero
        eyebrow={t('About Us')}
        title={t('A family shop for the family table')}
        categories={useQuery(categoriesQuery).data}
      >
        <ButtonRow>
          <ButtonLink tone="accent" to="/shop">
            {t('Buy Now')}
          </ButtonLink>
          <ButtonLink tone="secondary" to="/contact">
            {t('Contact Us')}
          </ButtonLink>
        </ButtonRow>
      </Hero>
      <AboutStory settings={useSettings()} />
    </Page>
  );
}
