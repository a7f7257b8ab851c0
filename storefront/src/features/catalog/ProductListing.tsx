import { t, tn } from '@asswad/domain';
import { SearchX } from 'lucide-react';
import { Suspense, useState, type ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { chooseDefaultView, type ListingView } from '../../lib/aisles.ts';
import { lazyExtra } from '../../lib/lazy-extra.ts';
import { withPage, type ShopFilter } from '../../lib/listing-address.ts';
import {
  categoriesQuery,
  listPartQuery,
  PAGE_SIZE,
  productsQuery,
} from '../../lib/public-queries.ts';
import { useQuery } from '../../lib/use-query.ts';
import { useSettings } from '../../lib/use-settings.ts';
import { chosenView } from '../../stores/listing-view.ts';
import { ButtonLink } from '../../ui/Button.tsx';
import { EmptyState, LoadFailure } from '../../ui/EmptyState.tsx';
import { Pagination, usePageNumber } from '../../ui/Pagination.tsx';
import { CompactList } from './CompactList.tsx';
import { ListingTools } from './ListingTools.tsx';
import { ProductGrid } from './ProductGrid.tsx';
import styles from './ProductListing.module.css';

const HalalFilters = lazyExtra(() => import('./HalalFilters.tsx'));

const SpecialFilter = lazyExtra(() => import('./SpecialFilter.tsx'));

/** Undefined until the size of the shop is known. */
function useView(): [ListingView | undefined, (view: ListingView) => void] {
  const [chosen, setChosen] = useState(chosenView.read);
  const { data, error } = useQuery(categoriesQuery);
  function choose(view: ListingView): void {
    chosenView.write(view);
    setChosen(view);
  }
  return [chosen ?? (data ? chooseDefaultView(data) : error && 'cards'), choose];
}

/** The products that match, as a page of cards or as a compact list. */
export function ProductListing(filter: ShopFilter): ReactElement {
  const [view, setView] = useView();
  const isList = view === 'list';
  const settings = useSettings();
  const page = usePageNumber();
  const [search] = useSearchParams();
  const query = isList ? listPartQuery(1, filter) : productsQuery(page, filter);
  const { data: answer, error, retry } = useQuery(view !== undefined && query);
  const [last, setLast] = useState({ answer, view });
  if (answer && answer !== last.answer) setLast({ answer, view });
  if (error && !answer)
    return <LoadFailure title={t('Failed to load products.')} onRetry={retry} />;
  if (!isList && answer?.rows.length === 0 && page > 1) {
    return (
      <Navigate
        replace
        to={{ search: withPage(search, Math.min(page - 1, Math.ceil(answer.total / PAGE_SIZE))) }}
      />
    );
  }

  const data = answer ?? (last.view === view ? last.answer : undefined);
  const isEmpty = data?.rows.length === 0;
  return (
    <div className={styles.listing}>
      <div className={styles.tools}>
        <p role="status" className={styles.count}>
          {data && tn(data.total, '{count} product', '{count} products')}
          {!isList && data && data.total > PAGE_SIZE && (
            <span>{` · ${t('page {page} of {pages}', { page, pages: Math.ceil(data.total / PAGE_SIZE) })}`}</span>
          )}
        </p>
        <ListingTools view={view ?? 'cards'} onView={setView} />
      </div>
      <Suspense>
        {settings?.specials_enabled && <SpecialFilter />}
        {settings?.halal_enabled && <HalalFilters category={filter.category} />}
      </Suspense>
      <div className={styles.listing} data-stale={data !== answer}>
        {isEmpty ? (
          <EmptyState
            icon={SearchX}
            title={t('No products found matching your criteria.')}
            text={t('Try a shorter word, or another category.')}
          >
            <ButtonLink to="/shop">{t('Show all products')}</ButtonLink>
          </EmptyState>
        ) : isList ? (
          <CompactList first={data} filter={filter} />
        ) : (
          <>
            <ProductGrid products={data?.rows} skeletons={PAGE_SIZE} isMain />
            <Pagination total={data?.total ?? 0} pageSize={PAGE_SIZE} />
          </>
        )}
      </div>
    </div>
  );
}
