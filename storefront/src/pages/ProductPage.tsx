import type { ReactElement } from 'react';
import { useParams } from 'react-router-dom';
import { ProductDetail, ProductDetailSkeleton } from '../features/catalog/ProductDetail.tsx';
import { useProduct } from '../features/catalog/queries.ts';
import { isRefusal } from '../lib/api.ts';
import { LoadFailure } from '../ui/EmptyState.tsx';
import { Page } from '../ui/Page.tsx';
import { NotFoundPage } from './NotFoundPage.tsx';

export function ProductPage(): ReactElement {
  const { data: product, error, refetch } = useProduct(Number(useParams().productId));
  if (isRefusal(error))
    return <NotFoundPage title="Product not found" text="We may have stopped selling it." />;
  return (
    <Page title={product?.name ?? 'Product'} description={product?.description ?? ''}>
      {product && <ProductDetail key={product.id} product={product} />}
      {!product &&
        (error ? (
          <LoadFailure heading="h1" title="Could not load product data." onRetry={refetch} />
        ) : (
          <ProductDetailSkeleton />
        ))}
    </Page>
  );
}
