import type { Product } from '@asswad/sdk';
import { listingIn } from '../lib/listing-address.ts';
import { CARD_SIZES, GALLERY_SIZES, mainImageOf } from '../lib/pictures.ts';
import {
  categoriesQuery,
  categoryQuery,
  headStart,
  productQuery,
  productsQuery,
} from '../lib/public-queries.ts';

function fetchPicture(product: Product, sizes: string): void {
  const srcset = mainImageOf(product)?.srcset;
  if (srcset) Object.assign(new Image(), { fetchPriority: 'high', sizes, srcset });
}

/** Asks for what the top of the first page shows. The page then finds these answers waiting. */
export function startFirstRequests(): void {
  const [, screen, id] = location.pathname.split('/');
  const { page, filter } = listingIn(new URLSearchParams(location.search));
  const startListing = (query: ReturnType<typeof productsQuery>): void =>
    headStart(query, ({ rows }) =>
      rows.slice(0, 2).forEach((product) => fetchPicture(product, CARD_SIZES)),
    );

  if (screen === '') {
    headStart(categoriesQuery);
  } else if (screen === 'shop') {
    startListing(productsQuery(page, filter));
  } else if (screen === 'categoriespage') {
    startListing(productsQuery(page, { category: Number(id) }));
    headStart(categoryQuery(Number(id)));
  } else if (screen === 'productpage') {
    headStart(productQuery(Number(id)), (product) => fetchPicture(product, GALLERY_SIZES));
  }
}
