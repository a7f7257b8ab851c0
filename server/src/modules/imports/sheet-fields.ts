// The declared fields that are a plain column of a spreadsheet.
import type { Row } from '../../db/tables.ts';
import { typedKeys } from '../../lib/collections.ts';
import { PRODUCT_FIELDS, type FieldSpec } from '../catalog/product-fields.ts';

type Declared = typeof PRODUCT_FIELDS;
export type SheetField = {
  [Column in keyof Declared]: Declared[Column] extends { headings: object } ? Column : never;
}[keyof Declared];
export type SheetValues = Partial<Pick<Row<'products'>, SheetField>>;
type Make<Value> = (field: FieldSpec, column: SheetField) => Value | undefined;

const FIELDS: Record<keyof Declared, FieldSpec> = PRODUCT_FIELDS;
export const SHEET_FIELDS = typedKeys(FIELDS).filter(
  (each) => FIELDS[each].headings,
) as SheetField[];

/** By column, what `make` gives for each, less what is undefined. */
export function mapSheetFields<Value>(make: Make<Value>): Record<SheetField, Value> {
  const made: Partial<Record<SheetField, Value>> = {};
  for (const column of SHEET_FIELDS) {
    const value = make(FIELDS[column], column);
    if (value !== undefined) made[column] = value;
  }
  return made as Record<SheetField, Value>;
}
