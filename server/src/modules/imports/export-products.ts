// The worker's job that writes a row for each thing that can be bought. `formats/own.ts` reads it back.
import { buffer } from 'node:stream/consumers';
import { fromOptionalCents, fromOptionalThousandths, parseTaxCodes } from '@asswad/domain';
import { sql } from 'kysely';
import { guarded } from '../../adapters/spreadsheet/guarded-text.ts';
import type { Workplace } from '../../adapters/worker.ts';
import { countRows } from '../../db/sums.ts';
import type { Row } from '../../db/tables.ts';
import { typedKeys } from '../../lib/collections.ts';
import { toCsvStream, type Columns } from '../../lib/csv.ts';
import { toPictureUrls } from '../../lib/pictures.ts';
import { oneLine } from '../../lib/text.ts';
import { parseBarcodes } from '../catalog/barcodes.ts';
import type { WholeProduct } from '../catalog/catalog-json.ts';
import { HALAL_COLUMNS, HAS_HALAL_FACTS } from '../catalog/halal-facts.ts';
import { readSettings } from '../settings/settings.ts';
import { NO_TAXES, ownId, stockStamp } from './formats/own-cells.ts';
import { allProducts, readCheckpoint } from './planning/catalogue.ts';
import { OWN_HEADINGS } from './reading/headings.ts';
import { mapSheetFields } from './sheet-fields.ts';

type Item = { product: WholeProduct; variant?: Row<'variants'> };
type Reader = Columns<Item>[string];
type Wish = { mark: string; apiUrl: string; showsCosts: boolean };

const money = (cents: number | null = null): { amount: string } => ({
  amount: fromOptionalCents(cents) ?? '',
});
const yesNo = (flag: unknown): string => (flag ? 'yes' : 'no');
const taxes = (stored: string): string => guarded(parseTaxCodes(stored).join(', '));
const barcodes = (stored: string): string => guarded(parseBarcodes(stored).join(' | '));
/** The first picture that a product gets becomes its main one. */
const sortPictures = ({ images }: WholeProduct): WholeProduct['images'] =>
  images.toSorted((a, b) => b.is_main - a.is_main);

const COSTS = ['cost', 'product_cost'];
const STOCKROOM = [...COSTS, 'barcode', 'product_barcodes', 'supplier', 'min_stock'];
const IS_STOCKED = sql<boolean>`barcodes <> '[]' or cost is not null or supplier <> '' or min_stock > 0 or id in (select product_id from variants where barcodes <> '[]' or cost is not null)`;

export async function writeExport({ db }: Workplace, wish: Wish): Promise<Buffer> {
  const { lastOrderLine } = await readCheckpoint(db.read);
  const readers: Record<keyof typeof OWN_HEADINGS, Reader> = {
    id: ({ product, variant }) => ownId(wish.mark, product.id, variant?.id),
    name: ({ product }) => guarded(product.name),
    variant_name: ({ variant }) => guarded(variant?.name ?? ''),
    sku: ({ product, variant }) => guarded((variant ?? product).sku),
    category: ({ product }) => guarded(product.category_name),
    parent_category: ({ product }) => guarded(product.parent_category_name ?? ''),
    price: ({ product, variant }) => money((variant ?? product).price),
    former_price: ({ product, variant }) => money((variant ?? product).original_price),
    stock: ({ product, variant }) => (variant ?? product).stock ?? '',
    tracker: ({ product }) => yesNo(product.track_stock),
    is_active: ({ product }) => yesNo(product.is_active),
    price_unit: ({ variant }) => variant?.price_unit ?? 'each',
    nominal_weight: ({ variant }) => ({
      amount: fromOptionalThousandths(variant?.nominal_weight ?? null) ?? '',
    }),
    tax_codes: ({ product }) => taxes(product.tax_codes),
    ...mapSheetFields<Reader>(({ type }, column) => (item) => {
      const value = item.product[column];
      return type === 'flag' ? yesNo(value) : typeof value === 'string' ? guarded(value) : value;
    }),
    image({ product }) {
      const urls = sortPictures(product).map(({ picture }) => toPictureUrls(picture, wish.apiUrl));
      return urls.map(({ url }) => url).join(' ');
    },
    alt_texts({ product }) {
      const texts = sortPictures(product).map(({ alt_text }) => oneLine(alt_text) || '-');
      return product.images.some(({ alt_text }) => alt_text) ? guarded(texts.join('\n')) : '';
    },
    variant_taxes: ({ variant }) =>
      variant?.tax_codes ? taxes(variant.tax_codes) || NO_TAXES : '',
    product_sku: ({ product, variant }) => (variant ? guarded(product.sku) : ''),
    product_price: ({ product, variant }) => money(variant && product.price),
    product_stock: ({ product, variant }) => (variant ? product.stock : ''),
    barcode: ({ product, variant }) => barcodes((variant ?? product).barcodes),
    cost: ({ product, variant }) => money((variant ?? product).cost),
    product_barcodes: ({ product, variant }) => (variant ? barcodes(product.barcodes) : ''),
    product_cost: ({ product, variant }) => money(variant && product.cost),
    exported_stock: ({ product, variant }) =>
      stockStamp((variant ?? product).stock, variant ? product.stock : null, lastOrderLine),
  };

  async function* items(): AsyncGenerator<Item[]> {
    for await (const products of allProducts(db.read))
      yield products.flatMap((product) =>
        product.variants[0]
          ? product.variants.map((variant) => ({ product, variant }))
          : [{ product }],
      );
  }

  const { halal_enabled, stockroom_enabled } = await readSettings(db.read);
  const all = db.read.selectFrom('products');
  const leftOut: string[] = [
    ...(halal_enabled || (await countRows(all.where(HAS_HALAL_FACTS))) ? [] : HALAL_COLUMNS),
    ...(stockroom_enabled || (await countRows(all.where(IS_STOCKED))) ? [] : STOCKROOM),
    ...(wish.showsCosts ? [] : COSTS),
  ];
  const columns = typedKeys(OWN_HEADINGS)
    .filter((key) => !leftOut.includes(key))
    .map((key) => [OWN_HEADINGS[key], readers[key]] as const);
  return buffer(toCsvStream(Object.fromEntries(columns), items()));
}
