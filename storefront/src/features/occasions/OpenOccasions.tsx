import { t } from '@asswad/domain';
import { MoonStar } from 'lucide-react';
import type { ReactElement } from 'react';
import { describeOccasion, occasionsQuery } from '../../lib/offers.ts';
import { useQuery } from '../../lib/use-query.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import styles from './Occasions.module.css';

export default function OpenOccasions(): ReactElement[] {
  const { data = [] } = useQuery(occasionsQuery);
  return data.map((occasion) => (
    <section key={occasion.id} className={styles.banner} aria-label={occasion.name}>
      <MoonStar size={32} strokeWidth={1.5} />
      <div>
        <h2>
          <bdi>{occasion.name}</bdi>
        </h2>
        <p>{describeOccasion(occasion)}</p>
      </div>
      <ButtonLink to={`/occasions/${occasion.id}`}>{t('Pre-order')}</ButtonLink>
    </section>
  ));
}
