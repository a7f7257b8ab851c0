import { foldText, formatDay, msg, t } from '@asswad/domain';
import type { Product } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { certificatesQuery, halalFactsQuery } from '../../lib/halal-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { Facts } from '../../ui/Facts.tsx';
import styles from './Halal.module.css';

const SLAUGHTER = { hand: msg('By hand'), machine: msg('By machine') };

/** Meat shows every fact, stated or not. Anything else shows only what it states. */
export default function HalalFacts({
  product: { halal, category },
}: {
  product: Product;
}): ReactElement | null {
  const { certifier, slaughter, stunned, origin } = halal;
  const meat = useQuery(halalFactsQuery).data?.meat_categories;
  const certificate = useQuery(certifier !== null && certificatesQuery).data?.find(
    (each) => foldText(each.certifier) === foldText(certifier ?? ''),
  );
  const isMeat = slaughter !== null || stunned !== null || meat?.includes(category);
  if (!isMeat && !certifier && !origin) return null;
  return (
    <section className={styles.facts}>
      <h2>{t('Halal facts')}</h2>
      <Facts
        ifEmpty={isMeat ? t('Not stated') : undefined}
        facts={{
          [t('Slaughtered')]: slaughter && t(SLAUGHTER[slaughter]),
          [t('Stunned')]: stunned === null ? null : stunned ? t('Yes') : t('No'),
          [t('Certifier')]: certifier,
          [t('Origin')]: origin,
        }}
      />
      {certificate && (
        <a href={certificate.url} target="_blank" rel="noreferrer">
          {t('See the certificate, valid until {date}', {
            date: formatDay(certificate.expires_on, { dateStyle: 'long' }),
          })}
        </a>
      )}
    </section>
  );
}
