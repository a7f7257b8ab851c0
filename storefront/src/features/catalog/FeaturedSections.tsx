import { calmName, t } from '@asswad/domain';
import { startTransition, Suspense, useEffect, useState, type ReactElement } from 'react';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { featuredQuery } from '../../lib/public-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { LoadFailure } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ProductGrid } from './ProductGrid.tsx';

const Shelves = lazyExtra(() => import('./Shelves.tsx'));

/** With fewer, the home page would look bare. */
const ENOUGH_FEATURED = 8;

/** A section for each category that has featured products, all from one request. */
export function FeaturedSections(): ReactElement {
  const { data, error, retry } = useQuery(featuredQuery);
  const names = [
    ...new Map(data?.rows.map((product) => [product.category, product.category_name])),
  ];

  // Drawing every card at once would freeze a slow phone, so sections that have just arrived come
  // one at a time. Coming Back, all are needed at once, to find the shopper's place.
  const [drawn, setDrawn] = useState(data ? Infinity : 0);
  const hasMore = drawn < names.length;
  useEffect(() => {
    if (hasMore) requestAnimationFrame(() => startTransition(() => setDrawn(drawn + 1)));
  }, [hasMore, drawn]);

  if (!data || (hasMore && drawn === 0)) {
    return error ? (
      <LoadFailure title={t('Failed to load products.')} onRetry={retry} />
    ) : (
      <Section title={t('Our picks')}>
        <ProductGrid products={undefined} skeletons={4} />
      </Section>
    );
  }
  return (
    <>
      {names.slice(0, drawn).map(([id, name]) => (
        <Section key={id} title={calmName(name)} more={`/categoriespage/${id}`}>
          <ProductGrid
            products={data.rows.filter(({ category }) => category === id)}
            skeletons={0}
          />
        </Section>
      ))}
      <Suspense>{!hasMore && data.total < ENOUGH_FEATURED && <Shelves />}</Suspense>
    </>
  );
}
