// What a file says, whatever its format. Undefined always means that it does not say.
import type { Schemas } from '@asswad/sdk/types';
import type { Row } from '../../../db/tables.ts';
import type { SheetValues } from '../sheet-fields.ts';

/** What becomes of one row. Reading starts it, and planning completes it. */
export type Outcome = Schemas['ImportRow'];
export type Picture = { url: string; alt_text: string };

/** What an offer has, and a product beside its variants. */
export interface Goods {
  /** The row that describes it. A product's may be that of its first offer. */
  outcome: Outcome;
  ownId?: number;
  /** An offer has none where its product has no variants. */
  name?: string;
  sku?: string;
  barcodes?: string[];
  /** Null only where our own export has none. */
  price?: number | null;
  cost?: number | null;
  /** Null where stock is not counted here. */
  stock?: number | null;
  /** Set where the file says yes or no in place of a count. */
  isInStock?: boolean;
  /** What our own export had there, and what tells that export from one made after more sales. */
  exported?: { stock: number | undefined; stamp: string };
}

type Terms = 'original_price' | 'price_unit' | 'nominal_weight' | 'tax_codes';

/** One thing that can be bought. */
export interface Offer extends Goods, Partial<Pick<Row<'variants'>, Terms>> {
  /** A sale price that came without the usual one, which the shop then supplies. Null if blank. */
  loneSale?: number | null;
  /** A till counts what it weighs in kilograms or pounds. */
  isStockAWeight?: boolean;
}

/** A product. */
export interface Draft extends Goods {
  /** Its handle or id where the file comes from. */
  sourceId?: string;
  /** Whether an export of ours wrote it, so that a blank or a 0 is meant. */
  isExact?: boolean;
  category?: string;
  /** The category that `category` is in. Null at the top. */
  parentCategory?: string | null;
  values?: SheetValues;
  track_stock?: boolean;
  is_active?: boolean;
  tax_codes?: string;
  pictures: Picture[];
  /** The rows that only add a picture. */
  pictureRows: Outcome[];
  offers: Offer[];
}

export function emptyDraft(outcome: Outcome): Draft {
  return { outcome, pictures: [], pictureRows: [], offers: [] };
}

export const isWeighed = ({ price_unit = 'each' }: Offer): boolean => price_unit !== 'each';
export const isKept = ({ outcome }: Goods): boolean => outcome.action !== 'skip';
export const hasVariants = ({ offers }: Draft): boolean => offers.some(({ name }) => name);

export function leaveOut(outcome: Outcome, reason: string): void {
  Object.assign(outcome, { action: 'skip', changes: [], notes: [reason] });
}

export const listOutcomes = (draft: Draft): Outcome[] =>
  [draft, ...draft.offers].map(({ outcome }) => outcome).concat(draft.pictureRows);

export function leaveOutDraft(draft: Draft, reason: string): void {
  for (const outcome of listOutcomes(draft)) leaveOut(outcome, reason);
}
