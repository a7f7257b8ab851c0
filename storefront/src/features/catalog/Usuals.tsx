import { t } from '@asswad/domain';
import { unwrap, type Product } from '@asswad/sdk';
import { useState, type ReactElement } from 'react';
import { shop } from '../../lib/api.ts';
import { ALWAYS_FRESH, useQuery } from '../../lib/use-query.ts';
import { Button, ButtonRow } from '../../ui/Button.tsx';
import { LoadFailure } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ProductGrid } from './ProductGrid.tsx';

const SHOWN_AT_FIRST = 4;

const request = (): Promise<Product[]> => unwrap(shop().api.GET('/product/usuals/'));

/** Many customers have none, so no place is held for them while they load. */
export default function Usuals({ userId }: { userId: number }): ReactElement | null {
  // The key names its user, so that whoever logs in next is never shown this answer.
  const { data, error, retry } = useQuery({ key: ['usuals', userId], request }, ALWAYS_FRESH);
  const [showsAll, setShowsAll] = useState(false);
  if (!data)
    return error ? <LoadFailure title={t('Failed to load your usuals.')} onRetry={retry} /> : null;
  if (data.length === 0) return null;
  return (
    <Section title={t('Your usuals')}>
      <ProductGrid products={showsAll ? data : data.slice(0, SHOWN_AT_FIRST)} skeletons={0} />
      {data.length > SHOWN_AT_FIRST && (
        <ButtonRow>
          <Button tone="secondary" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('Show fewer') : t('Show all {count} usuals', { count: data.length })}
          </Button>
        </ButtonRow>
      )}
    </Section>
  );
}
