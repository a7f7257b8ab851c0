import { t } from '@asswad/domain';
import type { Settings } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { ContactDetails } from '../features/shop-info/ContactDetails.tsx';
import { ContactForm } from '../features/shop-info/ContactForm.tsx';
import { Faq, OpeningHours, ShopMap } from '../features/shop-info/VisitingInfo.tsx';
import { settingsQuery } from '../lib/public-queries.ts';
import { useQuery } from '../lib/use-query.ts';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Columns, Page, PageHeading } from '../ui/Page.tsx';
import { Panel } from '../ui/Panel.tsx';
import { Section } from '../ui/Section.tsx';
import { Skeleton } from '../ui/Skeleton.tsx';

function ShopDetails({ settings }: { settings: Settings }): ReactElement {
  return (
    <>
      {(settings.phone || settings.email || settings.address) && (
        <Panel title={t('Reach us')}>
          <ContactDetails {...settings} />
        </Panel>
      )}
      <Panel title={t('Opening Hours')}>
        <OpeningHours settings={settings} />
      </Panel>
    </>
  );
}

export default function ContactPage(): ReactElement {
  const { data: settings, error, retry } = useQuery(settingsQuery);
  const waiting = error ? (
    <LoadFailure title={t("Failed to load the shop's details.")} onRetry={retry} />
  ) : (
    <Skeleton height="28rem" />
  );
  return (
    <Page
      title={t('Contact Us')}
      description={t('Our opening hours, answers to common questions, and a form to write to us.')}
    >
      <PageHeading
        title={t('Contact Us')}
        text={t('Ask about an order, a cut of meat, or something we should stock.')}
      />
      <Columns side={settings ? <ShopDetails settings={settings} /> : waiting}>
        <Panel title={t('Send us a message')}>
          <ContactForm />
        </Panel>
      </Columns>
      {settings?.address && <ShopMap address={settings.address} />}
      {settings && (
        <Section title={t('Frequently Asked Questions')}>
          <Faq settings={settings} />
        </Section>
      )}
    </Page>
  );
}
