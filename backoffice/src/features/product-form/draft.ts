// A product as its form holds it. Numbers stay as typed until they are sent.
// Each `key` names a row in the form, and is its Idempotency-Key.
import { readCount, readWeight } from '@asswad/domain';
import { newIdempotencyKey, type Attribute, type Product, type ProductImage } from '@asswad/sdk';
import { NO_HALAL_FACTS, toHalalDraft, type HalalDraft } from '../../entities/product/halal.ts';

export interface PictureDraft {
  key: string;
  preview: string;
  alt_text: string;
  /** Only for a picture that was added in this form. */
  file?: File;
}

export interface VariantDraft extends Record<
  'key' | 'name' | 'sku' | 'price' | 'originalPrice' | 'stock' | 'barcodes' | 'cost',
  string
> {
  price_unit: Attribute['price_unit'];
  nominal_weight: string;
  hasOwnTaxes: boolean;
  /** They count only with `hasOwnTaxes`. */
  tax_codes: string[];
}

/** The fields that are sent as they are typed, as a new product has them. */
const PLAIN_FIELDS = {
  name: '',
  description: '',
  sku: '',
  search_terms: '',
  track_stock: true,
  is_active: true,
  is_featured: false,
};
type PlainFields = typeof PLAIN_FIELDS;

export const pickPlainFields = (from: PlainFields): PlainFields =>
  Object.fromEntries(
    Object.keys(PLAIN_FIELDS).map((name) => [name, from[name as keyof PlainFields]]),
  ) as PlainFields;

export interface Draft extends PlainFields {
  key: string;
  category: number | null;
  price: string;
  originalPrice: string;
  stock_quantity: string;

  tax_codes: string[];
  halal: HalalDraft;
  barcodes: string;
  cost: string;
  supplier: string;
  min_stock: string;
  pictures: PictureDraft[];
  /** The key of the main picture. */
  main: string;
  /** The last is a blank row to type in. */
  variants: VariantDraft[];
  /** Otherwise shoppers see the variants in the order of their amounts. */
  isOrderedByHand: boolean;
}

export const blankVariant = (): VariantDraft => ({
  key: newIdempotencyKey(),
  name: '',
  sku: '',
  price: '',
  originalPrice: '',
  stock: '',
  price_unit: 'each',
  barcodes: '',
  cost: '',
  nominal_weight: '',
  hasOwnTaxes: false,
  tax_codes: [],
});

export const isBlank = ({ name, sku, price, originalPrice, stock }: VariantDraft): boolean =>
  (name + sku + price + originalPrice + stock).trim() === '';

export const isWhole = ({ name, price }: VariantDraft): boolean =>
  Boolean(name.trim() && price.trim());

/** `null` where it is sold by the piece, or none is given. */
export const readNominalWeight = ({ price_unit, nominal_weight }: VariantDraft): string | null =>
  price_unit !== 'each' && nominal_weight.trim()
    ? (readWeight(nominal_weight, price_unit) ?? nominal_weight)
    : null;

export const filledVariants = ({ variants }: Pick<Draft, 'variants'>): VariantDraft[] =>
  variants.filter((variant) => !isBlank(variant));

export const lacksDetails = ({ name, category, stock_quantity }: Draft): boolean =>
  !name.trim() || !category || readCount(stock_quantity) === undefined;

/** For a field that is filled in, but wrongly. */
export const MARKED = 'Please correct the marked field.';

export const lacksMain = ({ pictures, main }: Draft): boolean =>
  pictures.length > 0 && !pictures.some(({ key }) => key === main);

export function blankDraft(): Draft {
  return {
    key: newIdempotencyKey(),
    ...PLAIN_FIELDS,
    category: null,
    price: '',
    originalPrice: '',
    stock_quantity: '0',
    tax_codes: [],
    halal: NO_HALAL_FACTS,
    barcodes: '',
    cost: '',
    supplier: '',
    min_stock: '',
    pictures: [],
    main: '',
    variants: [blankVariant()],
    isOrderedByHand: false,
  };
}

export const pictureKey = ({ id }: ProductImage): string => `picture ${id}`;

export function toVariantDraft(variant: Attribute): VariantDraft {
  const { id, name, price, originalPrice, stock, price_unit, nominal_weight, tax_codes } = variant;
  return {
    key: `variant ${id}`,
    name,
    sku: variant.sku,
    barcodes: variant.barcodes?.join(', ') ?? '',
    cost: variant.cost ?? '',
    price: price ?? '',
    originalPrice: originalPrice ?? '',
    stock: String(stock ?? ''),
    price_unit,
    nominal_weight: nominal_weight ?? '',
    hasOwnTaxes: tax_codes !== null,
    tax_codes: tax_codes ?? [],
  };
}

export function toDraft(product: Product): Draft {
  const { category, images } = product;
  const main = images.find((image) => image.is_main);
  return {
    key: 'product',
    ...pickPlainFields(product),
    category,
    price: product.price ?? '',
    originalPrice: product.originalPrice ?? '',
    stock_quantity: String(product.stock_quantity),
    tax_codes: product.tax_codes,
    halal: toHalalDraft(product.halal),
    barcodes: product.barcodes?.join(', ') ?? '',
    cost: product.cost ?? '',
    supplier: product.supplier ?? '',
    min_stock: product.min_stock ? String(product.min_stock) : '',
    pictures: images.map((image) => ({
      key: pictureKey(image),
      preview: image.thumbnail,
      alt_text: image.alt_text,
    })),
    main: main ? pictureKey(main) : '',
    variants: [...product.attributes.map(toVariantDraft), blankVariant()],
    isOrderedByHand: product.attributes.some(({ position }) => position !== null),
  };
}
