// Turns the declared fields from the API's form into the database's, and back.
import { fromCents, fromThousandths, parseTaxCodes, toCents, toThousandths } from '@asswad/domain';
import { flag } from '../../db/tables.ts';
import type { Scope } from '../../http/scopes.ts';
import { mergeTranslations, type Translations } from '../../lib/translations.ts';
import type { FieldSpec } from './product-fields.ts';

type Specs = Record<string, FieldSpec>;
type JsonName<Fields extends Specs> = {
  [Column in keyof Fields]: Fields[Column] extends { json: infer Name } ? Name : Column;
}[keyof Fields];
type Converters = Partial<Record<FieldSpec['type'], (value: never) => unknown>>;

const TO_COLUMN: Converters = {
  flag,
  money: toCents,
  weight: toThousandths,
  taxes: JSON.stringify,
  list: JSON.stringify,
};
const TO_JSON: Converters = {
  flag: Boolean,
  money: fromCents,
  weight: fromThousandths,
  taxes: parseTaxCodes,
  list: JSON.parse,
};

const convert = (converters: Converters, { type }: FieldSpec, value: unknown): unknown =>
  value === null ? null : (converters[type]?.(value as never) ?? value);

/** A new row, before anything is said of it. */
export function initialValues<Fields extends Specs>(
  fields: Fields,
): { [Column in keyof Fields]: Fields[Column]['initial'] } {
  return Object.fromEntries(
    Object.entries(fields).map(([column, { initial }]) => [column, initial]),
  ) as never;
}

/** The columns that a validated body sets. */
export function toColumns(
  fields: Specs,
  body: object & { translations?: Translations },
  before?: Translations,
): Record<string, never> {
  const given = Object.entries(fields).flatMap(([column, field]) => {
    const value: unknown =
      column === 'translations' && body.translations
        ? mergeTranslations(before, body.translations)
        : Reflect.get(body, field.json ?? column);
    return value === undefined || field.type === 'stock'
      ? []
      : [[column, convert(TO_COLUMN, field, value)]];
  });
  return Object.fromEntries(given) as Record<string, never>;
}

/** No amount of money goes to whoever may not see prices. */
export function toJson<Fields extends Specs>(
  fields: Fields,
  row: Record<keyof Fields, unknown>,
  { showsPrices, scopes }: { showsPrices: boolean; scopes: Scope[] },
): Record<JsonName<Fields> & string, never> {
  const json: Record<string, unknown> = {};
  for (const [column, field] of Object.entries(fields))
    if (!field.shownTo || scopes.includes(field.shownTo))
      json[field.json ?? column] =
        field.type === 'money' && !showsPrices ? null : convert(TO_JSON, field, row[column]);
  return json as never;
}
