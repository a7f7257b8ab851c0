import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { relatedQuery } from '../../lib/public-queries.ts';
import { LoadFailure } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ProductGrid } from './ProductGrid.tsx';

export function RelatedProducts({ productId }: { productId: number }): ReactElement | null {
  const { data, isError, refetch } = useQuery(relatedQuery(productId));
  if (data?.rows.length === 0) return null;
  return (
    <Section title="Customers Also Bought">
      {isError && !data ? (
        <LoadFailure title="Failed to load products." onRetry={refetch} />
      ) : (
        <ProductGrid products={data?.rows} skeletons={4} />
      )}
    </Section>
  );
}
