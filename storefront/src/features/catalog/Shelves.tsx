// What the home page shows where little or nothing is featured.
import { calmName, t } from '@asswad/domain';
import type { ReactElement } from 'react';
import { listMainAisles } from '../../lib/aisles.ts';
import { categoriesQuery, shelfQuery } from '../../lib/public-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { LoadFailure } from '../../ui/EmptyState.tsx';
import { Section } from '../../ui/Section.tsx';
import { ProductGrid } from './ProductGrid.tsx';

const AISLES = 3;

interface ShelfProps {
  title: string;
  more: string;
  query: ReturnType<typeof shelfQuery>;
}

function Shelf({ title, more, query }: ShelfProps): ReactElement | null {
  const { data, error, retry } = useQuery(query);
  if (data?.rows.length === 0) return null;
  return (
    <Section title={title} more={more}>
      {error && !data ? (
        <LoadFailure title={t('Failed to load products.')} onRetry={retry} />
      ) : (
        <ProductGrid products={data?.rows} skeletons={4} />
      )}
    </Section>
  );
}

export default function Shelves(): ReactElement | null {
  const best = shelfQuery('popular', { has_sold: true });
  const categories = useQuery(categoriesQuery).data ?? [];
  // A new shop has no best sellers, and a section that came and went would move the page.
  if (useQuery(best).isLoading) return null;
  return (
    <>
      <Shelf title={t('Best sellers')} more="/shop?sort=popular" query={best} />
      <Shelf title={t('New in the shop')} more="/shop?sort=new" query={shelfQuery('new', {})} />
      {listMainAisles(categories, null)
        .sort((a, b) => b.product_count - a.product_count)
        .slice(0, AISLES)
        .map(({ id, name }) => (
          <Shelf
            key={id}
            title={calmName(name)}
            more={`/categoriespage/${id}`}
            query={shelfQuery('popular', { category: id })}
          />
        ))}
    </>
  );
}
