// The files in till-files/ are made up, in the layouts of real exports.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import {
  apply,
  catalogue,
  exported,
  imported,
  lines,
  pathOf,
  preview,
  rowsOf,
  workbook,
} from '../support/imports.ts';
import { line, newOrder, newProduct, readProduct } from '../support/records.ts';
import { mondayShop } from '../support/shop-day.ts';
import type { Shop } from '../support/shop.ts';

const ontario = () => mondayShop({ taxes: [{ code: 'HST', name: 'HST', rate: '13' }] });
const file = (name: string) => readFileSync(new URL(`../till-files/${name}.csv`, import.meta.url));

/** A line for each thing that can be bought. */
const listGoods = async (shop: Shop) =>
  (await catalogue(shop)).flatMap((product) =>
    (product.attributes.length > 0 ? product.attributes : [{}]).map((variant: any) =>
      [
        product.category_name,
        product.name,
        variant.name,
        variant.price ?? product.price,
        variant.originalPrice && `was ${variant.originalPrice}`,
        variant.price_unit !== 'each' && variant.price_unit,
        product.track_stock && `×${variant.stock ?? product.stock_quantity}`,
        ...(variant.tax_codes ?? product.tax_codes),
        ...product.barcodes,
        ...(variant.barcodes ?? []),
        (variant.cost ?? product.cost) && `cost ${variant.cost ?? product.cost}`,
        !product.is_active && 'inactive',
      ]
        .filter(Boolean)
        .join(' | '),
    ),
  );

test.each([
  'square',
  'lightspeed',
  'clover',
  'loyverse',
  'wix',
  'arabic',
  'arabic_windows_1256',
  'french',
  'woocommerce_sale_dates',
])('%s is read with no correction, and a second time changes nothing', async (name) => {
  const shop = await ontario();
  await imported(shop, file(name), { fetch_pictures: false });
  expect(await listGoods(shop)).toMatchSnapshot();
  for (const again of [file(name), await exported(shop)])
    expect(await preview(shop, again)).toMatchObject({ created: 0, changed: 0 });
});

test('the preview says which new products the file has off sale', async () => {
  const shop = await ontario();
  const { id } = await preview(shop, file('square'));
  const rows = await ok(shop.owner.get(`/product/imports/${id}/rows/`));
  const offSale = rows.filter(({ changes }: any) => changes.includes('Off sale, as in the file'));
  expect(offSale.map(({ name }: any) => name)).toEqual(['Staff Lunch', 'Old Halva']);
});

test('a supplier’s list finds a product by its barcode, which keeps its name and SKU', async () => {
  const shop = await ontario();
  for (const name of ['shop_with_barcodes', 'supplier_by_barcode'])
    await imported(shop, file(name));
  expect(await catalogue(shop)).toMatchObject([
    { name: 'Tahini 454 g', sku: 'T-1', price: '6.99' },
  ]);
});

test('Clover’s workbook gives the items of one sheet the categories of another', async () => {
  const shop = await ontario();
  await imported(
    shop,
    workbook({
      Instructions: [['Name', 'Price']],
      Items: [
        ['Clover ID', 'Name', 'Price', 'Price Type', 'Product Code'],
        ['A1', 'Tea', 3.5, 'Fixed', '96385074'],
        ['A2', 'Cola', 1, 'Fixed'],
      ],
      Categories: [
        ['Category ID', 'Category Name', 'Item Sort Order'],
        ['C1', 'Drinks', 'Tea'],
        [null, null, 'Cola'],
      ],
    }),
  );
  expect(await listGoods(shop)).toEqual(['Drinks | Tea | 3.50 | 96385074', 'Drinks | Cola | 1.00']);
});

test.each([
  ['Nombre,Precio de venta,Existencias,Categoría,Código de barras'],
  ['Ürün Adı,Satış Fiyatı,Stok Miktarı,Kategori,Barkod'],
])('the headings %s are known', async (headings) => {
  expect(
    (await preview(await ontario(), lines(headings, 'Tea,2,3,Drinks,96385074'))).columns,
  ).toEqual(['name', 'price', 'stock', 'category', 'barcode']);
});

test('unused columns are listed, a shortened barcode is flagged, and an unknown tax is asked about', async () => {
  const shop = await ontario();
  const made = await preview(
    shop,
    lines(
      '```',
      'Name,Price,UPC,Tax,Shelf,Empty',
      'Cola,2,6.28E+12,Levy B,A4,',
      'Chips,2,,13%,,',
      '```',
    ),
  );
  expect(made).toMatchObject({
    unused_columns: ['Shelf'],
    tax_marks: [
      { mark: 'Levy B', codes: null },
      { mark: '13%', codes: ['HST'] },
    ],
    skipped: [{ row: 5 }],
  });
  expect((await rowsOf(shop, made))[0].notes.join()).toContain('shortened');
  await apply(shop, made, { taxes: [{ mark: 'Levy B', codes: ['HST'] }] });
  expect(await listGoods(shop)).toEqual([
    'Other | Cola | 2.00 | HST',
    'Other | Chips | 2.00 | HST',
  ]);
});

test('the encoding is shown, with samples to choose another by', async () => {
  const shop = await ontario();
  const made = await preview(shop, Buffer.from('Name,Price\n\xCA\xE3\xD1,4.50\n', 'latin1'));
  expect(made.encoding).toBe('windows-1252');
  expect(made.encodings).toContainEqual({ encoding: 'windows-1256', sample: 'تمر' });
  expect(
    (await ok(shop.owner.patch(pathOf(made), { encoding: 'windows-1256' }))).first_rows,
  ).toEqual([['تمر', '4.50']]);
});

test('Shopify’s and WooCommerce’s own marks are read as their manuals say', async () => {
  const shop = await ontario();
  await imported(
    shop,
    lines(
      'Handle,Title,Variant Price,Variant Taxable,Variant Barcodes,Gift Card',
      'cola,Cola,2,TRUE,96385074;4006381333931,FALSE',
      'rice,Rice,9,FALSE,,FALSE',
      'card,Card,25,FALSE,,TRUE',
    ),
  );
  await imported(
    shop,
    lines(
      'ID,Type,Name,Published,Regular price,Tax status,Stock,Backorders allowed?,Categories',
      '1,simple,Soap,2,3,taxable,4,0,"Bath\\, body"',
      '2,simple,Figs,1,5,none,0,notify,Fruit',
    ),
  );
  expect(await listGoods(shop)).toEqual([
    'Other | Cola | 2.00 | HST | 96385074 | 4006381333931',
    'Other | Rice | 9.00',
    'Bath, body | Soap | 3.00 | ×4 | HST | inactive',
    'Fruit | Figs | 5.00',
  ]);
});

test('an import of stock and prices alone adds nothing, and allows for open orders', async () => {
  const shop = await ontario();
  const rice = await newProduct(shop, { name: 'Rice', sku: 'R' });
  await newOrder(shop, line(rice, 5));
  await imported(shop, lines('SKU,Name,Price,Stock', 'R,RICE BSMT,6.00,12', 'T,Tea,1.00,3'), {
    only_stock_and_prices: true,
  });
  expect(await readProduct(shop, rice)).toMatchObject({
    name: 'Rice',
    price: '6.00',
    stock_quantity: 7,
  });
  expect(await catalogue(shop)).toHaveLength(1);
});

test.each(['"4,006,381,333,931"', '4.006.381.333.931', '4006381333931.0', '4 006381 333931'])(
  'the barcode %s is one',
  async (cell) => {
    const shop = await ontario();
    await imported(shop, lines('Name,Price,EAN', `Tea,2.50,${cell}`));
    expect((await catalogue(shop))[0].barcodes).toEqual(['4006381333931']);
  },
);

test.each([
  ['Tax', 'No GST', []],
  ['Tax', 'GST 0%', []],
  ['Tax,Tax Class', 'Yes,Non-Taxable Grocery', []],
  ['GST,PST', '5%,0%', ['GST']],
  ['GST,PST', 'Yes,Exempt', ['GST']],
  ['Default tax rates?', 'Yes', ['GST', 'PST']],
  ['Tax', 'GST 13%', null],
  ['Tax', 'GST + QST', null],
])('under %s, %s means %j', async (headings, cells, codes) => {
  const shop = await mondayShop({
    taxes: [
      { code: 'GST', name: 'GST', rate: '5' },
      { code: 'PST', name: 'PST', rate: '7' },
    ],
  });
  const made = await imported(shop, lines(`Name,Price,${headings}`, `Book,10,${cells}`));
  expect((await catalogue(shop))[0].tax_codes).toEqual(codes ?? []);
  expect(made.tax_marks.some((mark: any) => mark.codes === null)).toBe(codes === null);
});

test('a till’s pounds become pieces, and what is not tracked stays so', async () => {
  const shop = await ontario();
  await newProduct(shop, {
    name: 'Leg',
    sku: 'L',
    variants: [{ name: 'Whole', price_unit: 'lb', nominal_weight: '5' }],
  });
  await newProduct(shop, { name: 'Hen', sku: 'H', track_stock: false });
  await imported(
    shop,
    lines(
      'Token,Item Name,SKU,Price,Unit and Precision,Current Quantity Main',
      ',Leg,L,9,lb:2,12.75',
      ',Hen,H,9,,0',
    ),
    { only_stock_and_prices: true },
  );
  expect(await catalogue(shop)).toMatchObject([{ stock_quantity: 2 }, { track_stock: false }]);
});
