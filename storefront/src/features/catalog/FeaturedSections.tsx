import { useQuery } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { featuredQuery } from '../../lib/public-queries.ts';
import { LoadFailure } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ProductGrid } from './ProductGrid.tsx';

/** A section for each category that has featured products, all from one request. */
export function FeaturedSections(): ReactElement {
  const { data, isError, refetch } = useQuery(featuredQuery);
  if (!data) {
    return isError ? (
      <LoadFailure title="Failed to load products." onRetry={refetch} />
    ) : (
      <Section title="Our picks">
        <ProductGrid products={undefined} skeletons={4} />
      </Section>
    );
  }
  const names = new Map(data.rows.map((product) => [product.category, product.category_name]));
  return (
    <>
      {[...names].map(([id, name]) => (
        <Section key={id} title={name} more={`/categoriespage/${id}`}>
          <ProductGrid
            products={data.rows.filter(({ category }) => category === id)}
            skeletons={0}
          />
        </Section>
      ))}
    </>
  );
}
