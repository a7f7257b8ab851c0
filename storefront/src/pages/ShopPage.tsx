import type { ReactElement } from 'react';
import { ProductListing } from '../features/catalog/ProductListing.tsx';
import { useCategories } from '../features/catalog/queries.ts';
import { CategoryChips, SearchBox, useShopFilter } from '../features/catalog/ShopFilters.tsx';
import { LastOrderNotice } from '../features/orders/LastOrderNotice.tsx';
import { Button } from '../ui/Button.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Page, PageHeading } from '../ui/Page.tsx';

export function ShopPage(): ReactElement {
  const categories = useCategories();
  return (
    <Page title="Shop" description="Search all our halal groceries, or browse them by category.">
      <LastOrderNotice />
      <PageHeading title="Shop" action={<SearchBox />} />
      {categories.isError && !categories.data ? (
        <Notice
          tone="error"
          actions={
            <Button tone="quiet" onClick={() => void categories.refetch()}>
              Try again
            </Button>
          }
        >
          Failed to load categories.
        </Notice>
      ) : (
        <CategoryChips categories={categories.data ?? []} />
      )}
      <ProductListing {...useShopFilter()} />
    </Page>
  );
}
