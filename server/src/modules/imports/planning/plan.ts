// What applying a preview will write. It is stored as JSON between the two.
import type { Row } from '../../../db/tables.ts';
import { typedKeys } from '../../../lib/collections.ts';
import { initialValues } from '../../catalog/field-values.ts';
import { PRODUCT_FIELDS, VARIANT_FIELDS, type FieldSpec } from '../../catalog/product-fields.ts';
import type { Picture } from '../formats/draft.ts';

type Derived = 'id' | 'creation_key' | 'slug' | 'sort_name' | 'updated_at' | 'product_id';
export type ProductFields = Omit<Row<'products'>, Derived>;
export type VariantFields = Omit<Row<'variants'>, Derived>;

/** The same fields before and after. A new record has no id, and nothing before. */
export type Edit<Fields> = { id: number | null; was: Partial<Fields>; set: Partial<Fields> };

export interface ProductPlan extends Edit<ProductFields> {
  /** For notices. */
  name: string;
  /** The name for `set.category_id`, which is 0 where the category is yet to be made. */
  category?: string;
  parentCategory?: string;
  variants: Edit<VariantFields>[];
  /** Whether its one new variant takes the place of its own price. */
  hasStandIn?: boolean;
  pictures: Picture[];
}

/** What undoing needs: a plan as it was carried out, with the ids of what it made. */
export type Done = ProductPlan & { isNew: boolean; newVariants: number[] };

/** How far the shop had come. Imports from before the stock ledger have no movement. */
export type Moment = { lastProduct: number; lastOrderLine: number; lastMovement?: number };
/** A digest of a file's bytes, and the last stock movement when it came, which no correction moves. */
export type Upload = { digest: string; uploadMovement?: number };

/** When it was previewed, or once it is applied, then. */
export interface ImportMoment extends Moment, Upload {
  /** Which of the file's cells are read as stock, if any. */
  stockColumn?: string;
  /** Once applied, its place among all that were. */
  turn?: number;
}

export const NEW_VARIANT: VariantFields = {
  ...initialValues(VARIANT_FIELDS),
  imported_stock: null,
};
export const NEW_PRODUCT: ProductFields = {
  ...initialValues(PRODUCT_FIELDS),
  track_stock: 0,
  is_sample: 0,
  option_groups: '[]',
  source_key: null,
  source_layout: null,
  imported_stock: null,
};

/** Staff see the fields that have a label. The others only serve later imports. */
export const FIELD_SPECS: Partial<Record<string, FieldSpec>> = {
  ...VARIANT_FIELDS,
  ...PRODUCT_FIELDS,
};

export const isWrite = ({ id, set }: Edit<object>): boolean =>
  id === null || Object.keys(set).length > 0;
export const isVisible = ({ id, set }: Edit<object>): boolean =>
  id === null || Object.keys(set).some((field) => FIELD_SPECS[field]?.label);
export const showsAnything = (plan: Done): boolean =>
  plan.isNew || plan.newVariants.length > 0 || [plan, ...plan.variants].some(isVisible);

/** The wanted fields that differ from the record's. Undefined wants nothing. */
export function diffFields<Fields extends object>(
  id: number | null,
  record: Fields,
  wanted: Partial<Fields>,
): Edit<Fields> {
  const edit: Edit<Fields> = { id, was: {}, set: {} };
  for (const field of typedKeys(wanted)) {
    if (wanted[field] === undefined || wanted[field] === record[field]) continue;
    edit.set[field] = wanted[field];
    if (id !== null) edit.was[field] = record[field];
  }
  return edit;
}
