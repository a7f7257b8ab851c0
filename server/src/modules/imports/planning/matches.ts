// Which product of the catalogue each product of the file is. Nothing is matched twice.
import type { Row } from '../../../db/tables.ts';
import { parseBarcodes } from '../../catalog/barcodes.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { isKept, type Draft } from '../formats/draft.ts';

/** It has a variant where a row without a variant's name means one of several. */
export type Match = { product: WholeProduct; variant?: Row<'variants'> };

export class Matches {
  readonly found = new Map<Draft, Match>();
  readonly #taken = new Set<object | undefined>();

  isFree({ product, variant }: Match): boolean {
    return ![product, ...(variant ? [variant] : product.variants)].some((each) =>
      this.#taken.has(each),
    );
  }

  isOpen = (draft: Draft): boolean => !this.found.has(draft) && isKept(draft);

  /** Says whether both were still free. */
  take(draft: Draft, match: Match): boolean {
    if (!this.isOpen(draft) || !this.isFree(match)) return false;
    this.found.set(draft, match);
    this.#taken.add(match.variant ?? match.product);
    return true;
  }
}

export const listSkus = (whole: Draft | WholeProduct): string[] =>
  [whole, ...('variants' in whole ? whole.variants : whole.offers)]
    .map(({ sku = '' }) => sku)
    .filter(Boolean);

export const listBarcodes = (whole: Draft | WholeProduct): string[] =>
  'variants' in whole
    ? [whole, ...whole.variants].flatMap(({ barcodes }) => parseBarcodes(barcodes))
    : [whole, ...whole.offers].flatMap(({ barcodes = [] }) => barcodes);
