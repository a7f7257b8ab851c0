import type { Queryable } from '../../db/database.ts';
import { fieldError, type FieldErrors } from '../../lib/http-errors.ts';
import { readSettings } from '../settings/settings.ts';

/** A mistyped code would go untaxed unnoticed. One that a record already has may stay, so that it can be written back. */
export async function validateTaxCodes(
  db: Queryable,
  codes: (string | undefined)[] | null | undefined,
  had: string[] | null = null,
): Promise<FieldErrors> {
  if (!codes?.length) return {};
  const known = (await readSettings(db)).taxes.map(({ code }) => code);
  const unknown = codes.filter((code) => code && !known.includes(code) && !had?.includes(code));
  if (unknown.length === 0) return {};
  const choice = known.length > 0 ? `It has ${known.join(', ')}.` : 'Set its taxes up first.';
  return fieldError(
    'tax_codes',
    'not_found',
    `The shop has no tax ${unknown.join(' or ')}. ${choice}`,
  );
}
