// Which product of the catalogue each product of the file is. Nothing is matched twice.
import type { Row } from '../../../db/tables.ts';
import { parseBarcodes } from '../../catalog/barcodes.ts';
import type { WholeProduct } from '../../catalog/catalog-json.ts';
import { isKept, type Draft } from '../formats/draft.ts';
import type { Format } from '../reading/formats.ts';
import { skuKey } from './keys.ts';

/** It has a variant where a row without a variant's name means one of several. */
export type Match = { product: WholeProduct; variant?: Row<'variants'> };

/** A file's format and a digest of its headings. Lists of two sources may both number their rows from 1. */
export type Origin = { format: Format; layout: string };

export const toSourceKey = ({ sourceId }: Draft, { format }: Origin): string | undefined =>
  sourceId && `${format}:${sourceId.toLowerCase()}`;

export class Matches {
  readonly found = new Map<Draft, Match>();
  readonly #taken = new Set<object | undefined>();

  readonly #origin: Origin;

  constructor(origin: Origin) {
    this.#origin = origin;
  }

  /** Whether their handles or codes say that they are two things, whatever their names. */
  isOther(draft: Draft, product: WholeProduct): boolean {
    const [key, { format }] = [toSourceKey(draft, this.#origin), this.#origin];
    const isComparable = key && format !== 'plain' && product.source_key?.startsWith(`${format}:`);
    if (isComparable && key !== product.source_key) return true;
    const list = listSkus(draft).length > 0 ? listSkus : listBarcodes;
    const [said, stored] = [list(draft).map(skuKey), list(product).map(skuKey)];
    return said.length > 0 && stored.length > 0 && !said.some((code) => stored.includes(code));
  }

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
