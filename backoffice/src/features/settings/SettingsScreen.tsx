import ChevronRight from '@mui/icons-material/ChevronRight';
import { Alert } from '@mui/material';
import type { ComponentType, ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { useSettings } from '../../entities/shop/queries.ts';
import { SETTINGS_TOPICS } from '../../entities/shop/settings-topics.ts';
import { useCan } from '../../providers/use-can.ts';
import { Screen } from '../../ui/Screen.tsx';
import { Loaded } from '../../ui/States.tsx';
import { AboutSection } from './AboutSection.tsx';
import { BackupsSection } from './BackupsSection.tsx';
import { BrandSection } from './BrandSection.tsx';
import { CounterSection } from './CounterSection.tsx';
import { DatedHoursSection } from './DatedHoursSection.tsx';
import { DeliverySection } from './DeliverySection.tsx';
import { DetailsSection } from './DetailsSection.tsx';
import { GoogleSection } from './GoogleSection.tsx';
import { HoursSection } from './HoursSection.tsx';
import { IntegrationsSection } from './IntegrationsSection.tsx';
import { MailSection } from './MailSection.tsx';
import { OffersSection } from './OffersSection.tsx';
import { OrderingSection } from './OrderingSection.tsx';
import { PaymentsSection } from './PaymentsSection.tsx';
import { PickupSection } from './PickupSection.tsx';
import { PoliciesSection } from './PoliciesSection.tsx';
import { PricesSection } from './PricesSection.tsx';
import type { SectionProps } from './Section.tsx';
import { StockroomSection } from './StockroomSection.tsx';
import { TaxesSection } from './TaxesSection.tsx';
import { TeamSection } from './TeamSection.tsx';
import { LanguagesSection } from './LanguagesSection.tsx';
import { LinkCard } from '../../ui/LinkRows.tsx';

const SECTIONS: Record<(typeof SETTINGS_TOPICS)[number]['id'], ComponentType<SectionProps>> = {
  ordering: OrderingSection,
  brand: BrandSection,
  languages: LanguagesSection,
  details: DetailsSection,
  hours: HoursSection,
  delivery: DeliverySection,
  'dated-hours': DatedHoursSection,
  offers: OffersSection,
  pickup: PickupSection,
  counter: CounterSection,
  prices: PricesSection,
  payments: PaymentsSection,
  taxes: TaxesSection,
  about: AboutSection,
  policies: PoliciesSection,
  team: TeamSection,
  stockroom: StockroomSection,
  integrations: IntegrationsSection,
  mail: MailSection,
  google: GoogleSection,
  backups: BackupsSection,
};

function Topics(): ReactElement {
  const rows = SETTINGS_TOPICS.map(({ id, title, text }) => ({
    to: `/settings/${id}`,
    title,
    text,
    end: <ChevronRight color="action" />,
  }));
  return <LinkCard rows={rows} />;
}

export default function SettingsScreen(): ReactElement {
  const [query, maySetUp] = [useSettings(), useCan('settings:write')];
  // A bookmark may name the topic in its fragment.
  const { hash } = useLocation();
  const { topic: named = hash.slice(1) } = useParams();
  const topic = SETTINGS_TOPICS.find(({ id }) => id === named);
  const Section = topic && SECTIONS[topic.id];
  return (
    <Screen title="Settings" back={topic && { to: '/settings', label: 'All settings' }} width={820}>
      {maySetUp === false && <Alert severity="info">Only the owner may change the settings.</Alert>}
      {maySetUp && !Section && <Topics />}
      {maySetUp && Section && (
        <Loaded query={query} failure="Failed to load the settings.">
          {(settings) => <Section settings={settings} />}
        </Loaded>
      )}
    </Screen>
  );
}
