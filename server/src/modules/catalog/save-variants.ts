// Adds and changes variants, with their product or one at a time. Call these under the catalogue's lock.
import { MAX_VARIANTS } from '@asswad/domain';
import type { Attribute, Schemas } from '@asswad/sdk/types';
import { hasChanges, type Queryable, type Trx } from '../../db/database.ts';
import type { FieldError, FieldErrors } from '../../lib/http-errors.ts';
import { parseTranslations } from '../../lib/translations.ts';
import { setStock } from '../inventory/count-stock.ts';
import { initialValues, toColumns } from './field-values.ts';
import { VARIANT_FIELDS } from './product-fields.ts';
import { validateTaxCodes } from './tax-codes.ts';

type VariantSave = Schemas['VariantSaves'][number];

/** `stored` are the variants that the product has. */
export async function validateVariants(
  db: Queryable,
  variants: VariantSave[] = [],
  stored: Attribute[],
): Promise<FieldErrors> {
  const errors: FieldError[] = [];
  for (const [index, variant] of variants.entries()) {
    const refuse = (field: string, code: string, message: string): unknown =>
      errors.push({ code, message: `Item ${index + 1}, ${field}: ${message}` });
    const before = stored.find(({ id }) => id === variant.id);
    if (variant.id && !before)
      refuse(
        'id',
        'not_found',
        'The product does not have this variant. It may have been deleted.',
      );
    else if (before && variants.findIndex(({ id }) => id === variant.id) < index)
      refuse('id', 'duplicate', 'Give each variant once.');
    for (const field of ['name', 'price'] as const)
      if (!variant.id && variant[field] === undefined)
        refuse(field, 'required', 'This field is required.');
    const [tax] =
      (await validateTaxCodes(db, variant.tax_codes, before?.tax_codes)).tax_codes ?? [];
    if (tax) refuse('tax_codes', tax.code, tax.message);
  }
  if (stored.length + variants.filter(({ id }) => !id).length > MAX_VARIANTS)
    errors.push({ code: 'too_many', message: `A product holds at most ${MAX_VARIANTS} variants.` });
  return errors.length > 0 ? { variants: errors } : {};
}

/** Gives its id. */
export async function saveVariant(
  trx: Trx,
  product_id: number,
  variant: VariantSave,
  username: string | undefined,
  creation_key?: string,
): Promise<number> {
  const before =
    variant.id && variant.translations
      ? await trx
          .selectFrom('variants')
          .select('translations')
          .where('id', '=', variant.id)
          .executeTakeFirst()
      : undefined;
  const columns = toColumns(
    VARIANT_FIELDS,
    variant,
    before && parseTranslations(before.translations),
  );
  const adding = trx
    .insertInto('variants')
    .values({ ...initialValues(VARIANT_FIELDS), ...columns, product_id, creation_key });
  const id = variant.id ?? (await adding.returning('id').executeTakeFirstOrThrow()).id;
  if (variant.id && hasChanges(columns))
    await trx.updateTable('variants').set(columns).where('id', '=', id).execute();
  if (variant.stock !== undefined)
    await setStock(trx, [{ product_id, variant_id: id, stock: variant.stock }], {
      reason: variant.id ? 'count' : 'opening',
      username,
    });
  return id;
}

export async function saveVariants(
  trx: Trx,
  productId: number,
  variants: VariantSave[] = [],
  username?: string,
): Promise<void> {
  for (const variant of variants) await saveVariant(trx, productId, variant, username);
}
