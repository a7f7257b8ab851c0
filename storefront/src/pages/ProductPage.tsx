import { formatProductName, t } from '@asswad/domain';
import { Suspense, type ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ProductDetail, ProductDetailSkeleton } from '../features/catalog/ProductDetail.tsx';
import { RelatedProducts } from '../features/catalog/RelatedProducts.tsx';
import { Highlights } from '../features/shop-info/Highlights.tsx';
import { findAislePath, toCrumbs } from '../lib/aisles.ts';
import { isClientError } from '../lib/api.ts';
import { describeProduct } from '../lib/descriptions.ts';
import { lazyExtra } from '../lib/lazy-extra.ts';
import { categoriesQuery, productQuery } from '../lib/public-queries.ts';
import { useQuery } from '../lib/use-query.ts';
import { useSettings } from '../lib/use-settings.ts';
import { useSession } from '../stores/session.ts';
import { Breadcrumb } from '../ui/Breadcrumb.tsx';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

const SaveToList = lazyExtra(() => import('../features/lists/SaveToList.tsx'));

const HalalFacts = lazyExtra(() => import('../features/catalog/HalalFacts.tsx'));

export function ProductPage(): ReactElement {
  const { data: product, error, retry } = useQuery(productQuery(Number(useParams().productId)));
  const categories = useQuery(categoriesQuery).data ?? [];
  const isSignedIn = useSession(({ user }) => user !== null);
  const hasHalal = useSettings()?.halal_enabled;
  if (isClientError(error))
    return (
      <NotFoundPage title={t('Product not found')} text={t('We may have stopped selling it.')} />
    );
  if (!product) {
    return (
      <Page title={t('Product')} description={t('Halal groceries, delivered to your door.')}>
        <Breadcrumb here={undefined} />
        {error ? (
          <LoadFailure heading="h1" title={t('Could not load product data.')} onRetry={retry} />
        ) : (
          <ProductDetailSkeleton />
        )}
      </Page>
    );
  }
  return (
    <Page title={formatProductName(product.name)} description={describeProduct(product)}>
      <Breadcrumb
        via={toCrumbs(findAislePath(categories, product))}
        here={formatProductName(product.name)}
      />
      <ProductDetail
        key={product.id}
        product={product}
        actions={(line) => (
          <Suspense>
            {isSignedIn && <SaveToList label={t('Add to a list')} lines={[line]} />}
          </Suspense>
        )}
      >
        <Suspense>{hasHalal && <HalalFacts product={product} />}</Suspense>
        <Highlights />
      </ProductDetail>
      <RelatedProducts productId={product.id} />
    </Page>
  );
}
