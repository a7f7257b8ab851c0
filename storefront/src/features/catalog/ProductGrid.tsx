import type { Product } from '@asswad/sdk';
import type { ReactElement } from 'react';
import { Skeleton } from '../../ui/Skeleton.tsx';
import { ProductCard } from './ProductCard.tsx';
import styles from './ProductGrid.module.css';

interface Props {
  /** Undefined while they load. */
  products: Product[] | undefined;
  skeletons: number;
  /** Whether the grid is a page's main content, and not a section further down. */
  isMain?: boolean;
}

export function ProductGrid({ products, skeletons, isMain = false }: Props): ReactElement {
  return (
    <ul className={styles.grid} aria-busy={!products}>
      {products?.map((product, index) => (
        <li key={product.id}>
          <ProductCard
            product={product}
            eager={isMain && index < 2}
            heading={isMain ? 'h2' : 'h3'}
          />
        </li>
      )) ??
        Array.from({ length: skeletons }, (_, index) => (
          <li key={`skeleton-${index}`}>
            <Skeleton className={styles.skeleton} />
          </li>
        ))}
    </ul>
  );
}
