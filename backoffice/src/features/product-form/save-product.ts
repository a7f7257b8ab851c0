import { changedFields } from '@asswad/browser';
import { readCount, splitBarcodes } from '@asswad/domain';
import { asForm, newIdempotencyKey, type Product, type Schemas } from '@asswad/sdk';
import { toHalalChange } from '../../entities/product/halal.ts';
import { parseAmount, parseOptionalAmount } from '../../lib/amounts.ts';
import { errorMessage } from '../../lib/failures.ts';
import {
  filledVariants,
  pickPlainFields,
  pictureKey,
  readNominalWeight,
  toDraft,
  toVariantDraft,
  type Draft,
  type PictureDraft,
  type VariantDraft,
} from './draft.ts';
import { findSaved, sendRows, type SavedRows } from './saved-rows.ts';
import { api } from '../../providers/api.ts';

function toProductFields(draft: Draft): Schemas['NewProduct'] {
  return {
    ...pickPlainFields(draft),
    category: Number(draft.category),
    price: parseOptionalAmount(draft.price),
    originalPrice: parseOptionalAmount(draft.originalPrice),
    stock_quantity: readCount(draft.stock_quantity),
    tax_codes: [...draft.tax_codes].sort(),
    halal: toHalalChange(draft.halal),
    barcodes: splitBarcodes(draft.barcodes),
    cost: parseOptionalAmount(draft.cost),
    supplier: draft.supplier,
    min_stock: readCount(draft.min_stock) ?? 0,
  };
}

function variantFields(
  variant: VariantDraft,
  position: number | null,
): Omit<Schemas['NewAttribute'], 'product'> {
  const { name, sku, price, originalPrice, stock, price_unit, hasOwnTaxes, tax_codes } = variant;
  return {
    name,
    sku,
    price: parseAmount(price),
    originalPrice: parseOptionalAmount(originalPrice),
    stock: readCount(stock) ?? null,
    position,
    price_unit,
    nominal_weight: readNominalWeight(variant),
    barcodes: splitBarcodes(variant.barcodes),
    cost: parseOptionalAmount(variant.cost),
    tax_codes: hasOwnTaxes ? [...tax_codes].sort() : null,
  };
}

export function toSavedRows(product: Product): SavedRows {
  const draft = toDraft(product);
  const saved: SavedRows = new Map([
    [draft.key, { id: product.id, fields: toProductFields(draft) }],
  ]);
  for (const image of product.images) saved.set(pictureKey(image), { id: image.id, fields: image });
  for (const attribute of product.attributes) {
    const variant = toVariantDraft(attribute);
    saved.set(variant.key, {
      id: attribute.id,
      fields: variantFields(variant, attribute.position),
    });
  }
  return saved;
}

const once = (key: string): { header: { 'Idempotency-Key': string } } => ({
  header: { 'Idempotency-Key': key },
});

async function savePicture(
  saved: SavedRows,
  product: number,
  { key, file }: PictureDraft,
  fields: Schemas['ImageChange'],
): Promise<void> {
  const { id, fields: stored = {} } = (await findSaved(saved, key)) ?? {};
  const body = changedFields(fields, stored);
  if (Object.keys(body).length === 0) return;
  await sendRows(saved, [{ key, fields }], async () => {
    const image = await (id
      ? api.patch('/product/images/{id}/', { path: { id }, body })
      : api.post('/product/images/', {
          ...once(key),
          body: { ...fields, product, image: file as File },
          bodySerializer: asForm,
        }));
    return [image.id];
  });
}

/** The product and its variants, in one call. A stock goes with the one that it was typed over. */
async function saveDetails(saved: SavedRows, draft: Draft): Promise<number> {
  const { id, fields: stored = {} } = (await findSaved(saved, draft.key)) ?? {};
  const rows = filledVariants(draft).flatMap((variant, index) => {
    const fields = variantFields(variant, draft.isOrderedByHand ? index : null);
    const { id: own, fields: before = {} } = saved.get(variant.key) ?? {};
    const change = changedFields(fields, before);
    const was_stock = 'stock' in change ? (before as Partial<typeof fields>).stock : undefined;
    return Object.keys(change).length > 0
      ? { key: variant.key, fields, body: { ...change, id: own, was_stock } }
      : [];
  });
  const fields = toProductFields(draft);
  const change: Schemas['ProductChange'] = changedFields(fields, stored);
  if ('stock_quantity' in change)
    change.was_stock_quantity = (stored as Partial<typeof fields>).stock_quantity;
  if (change.halal)
    change.halal = changedFields(change.halal, (stored as Partial<typeof fields>).halal ?? {});
  if (rows.length > 0) change.variants = rows.map(({ body }) => body);
  if (id && Object.keys(change).length === 0) return id;

  const params = once(id ? newIdempotencyKey() : draft.key);
  await sendRows(saved, [{ key: draft.key, fields }, ...rows], async () => {
    const product = await (id
      ? api.patch('/product/products/{id}/', { ...params, path: { id }, body: change })
      : api.post('/product/products/', {
          ...params,
          body: { ...fields, variants: change.variants },
        }));
    // The variants that this call made have the highest ids, in its order.
    const made = product.attributes
      .map((each) => each.id)
      .sort((a, b) => a - b)
      .slice(-rows.filter(({ body }) => !body.id).length);
    return [product.id, ...rows.map(({ body }) => body.id ?? made.shift())];
  });
  return saved.get(draft.key)?.id ?? 0;
}

/** The product first, which throws if it fails; then its pictures, whose failures are given. */
export async function saveProduct(
  saved: SavedRows,
  draft: Draft,
): Promise<{ id: number; failures: string[] }> {
  const id = await saveDetails(saved, draft);
  const failures = await Promise.all(
    draft.pictures.map((picture, position) => {
      const fields = { alt_text: picture.alt_text, is_main: picture.key === draft.main, position };
      return savePicture(saved, id, picture, fields).then(
        () => [],
        (error: unknown) => [
          `${picture.file?.name ?? `Image ${position + 1}`}: ${errorMessage(error)}`,
        ],
      );
    }),
  );
  return { id, failures: failures.flat() };
}
