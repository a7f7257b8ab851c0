// Each format that the importer knows, as a table. docs/architecture.md says how to add one.
import type { Schemas } from '@asswad/sdk/types';
import { typedKeys } from '../../../lib/collections.ts';

export type Field = Schemas['ImportField'];
export type Format = Schemas['Import']['format'];

/** What a `built_in` column holds. */
// prettier-ignore
const ROLES = [
  'type', 'parent', 'component', 'is_gift_card', 'in_stock', 'tracker', 'backorders', 'by_weight',
  'sale_from', 'sale_to', 'surcharge', 'discount', 'discount_mode',
  'parent_category', 'alt_texts', 'variant_taxes', 'exported_stock',
  'product_sku', 'product_price', 'product_stock', 'product_barcodes', 'product_cost',
] as const;
type Role = (typeof ROLES)[number];
export type Meaning = Exclude<Field, 'ignore' | 'built_in'> | Role;

export const isRole = (meaning: string): meaning is Role => ROLES.some((role) => role === meaning);

type LeftOut = [Meaning, RegExp, reason: string];

export interface FormatSpec {
  /** A file is of this format if it has all the headings of one of these lists. */
  telltales?: string[];
  /** The likeliest first. With `*`, any heading that starts so. */
  headings?: Partial<Record<Meaning, string>>;
  /** For a meaning that it does not list, a plain list's headings count. */
  isTill?: true;
  /** What the rows of one product share, where not their name. With `place`, they follow its row. */
  groupBy?: 'id' | 'parent' | 'place';
  /** A product's own row is none of its variants. */
  hasParentRow?: true;
  /** The variant's name of a product that has none. */
  noVariant?: RegExp;
  /** What lists categories, and what nests them beside `>`. */
  categories?: { list?: RegExp; level?: string };
  leftOut?: LeftOut[];
  /** A blank stock means that it is not counted. */
  isBlankUncounted?: true;
  /** Where a picture is that is given by its name alone. */
  pictureFolder?: string;
  /** Another sheet, which lists the items of each category. */
  categorySheet?: Record<'category' | 'item', string>;
}

const numbered = (pattern: string): string =>
  [1, 2, 3, 4, 5, 6].map((number) => pattern.replaceAll('#', String(number))).join(', ');

const COMPONENT: LeftOut = ['component', /./, 'It only names a part of another product.'];

// prettier-ignore
export const FORMATS: Record<Format, FormatSpec> = {
  own: { telltales: ['stock when exported'] },
  wix: {
    telltales: ['handleId, fieldType', 'handle, fieldType'],
    isTill: true,
    groupBy: 'id',
    hasParentRow: true,
    categories: { list: /;/ },
    pictureFolder: 'https://static.wixstatic.com/media/',
    headings: {
      id: 'handleId, handle',
      type: 'fieldType',
      category: 'collection, primaryCategorySlug, categorySlugs',
      variant_name: numbered('productOptionDescription#, productOptionChoices#'),
      image: 'productImageUrl, media',
      surcharge: 'surcharge',
      discount: 'discountValue',
      discount_mode: 'discountMode',
    },
  },
  square: {
    telltales: ['token, item name', 'item name, variation name'],
    isTill: true,
    noVariant: /^regular$/i,
    categories: { list: /,/ },
    headings: {
      id: '',
      variant_name: 'variation name',
      category: 'categories, category, reporting category',
      is_active: 'square online item visibility, visibility, sellable, enabled*',
      tax_codes: 'tax*',
    },
  },
  clover: {
    telltales: ['clover id', 'price type, product code'],
    isTill: true,
    groupBy: 'place',
    hasParentRow: true,
    categorySheet: { category: 'category name', item: 'item sort order' },
    headings: {
      id: 'clover id',
      type: 'price type',
      sku: 'sku',
      barcode: 'product code',
      variant_name: 'variant option',
      is_hidden: 'hidden, non-revenue item',
    },
  },
  lightspeed: {
    telltales: ['handle, retail_price', 'handle, supply_price'],
    isTill: true,
    groupBy: 'id',
    categories: { level: ' / ' },
    leftOut: [COMPONENT],
    headings: {
      id: 'handle',
      name: 'name, product_name',
      category: 'product_category, type',
      variant_name: 'variant_option_one_value, variant_option_two_value, variant_option_three_value',
      stock: 'inventory*',
      is_active: 'active, active_online',
      tax_codes: 'tax_name, outlet_tax*',
      component: 'composite_sku',
    },
  },
  loyverse: {
    telltales: ['handle, sold by weight'],
    isTill: true,
    groupBy: 'id',
    leftOut: [COMPONENT],
    headings: {
      id: 'handle',
      variant_name: numbered('option # value'),
      tax_codes: 'tax*',
      component: 'sku of included item',
    },
  },
  shopify: {
    telltales: ['handle', 'url handle'].flatMap((id) => [`${id}, title`, `${id}, variant price`, `${id}, variant sku`]),
    groupBy: 'id',
    noVariant: /^default( title)?$/i,
    leftOut: [['is_gift_card', /^true$/i, 'A gift card is not a stock item.']],
    headings: {
      id: 'handle, url handle',
      name: 'title',
      category: 'type, product type, custom product type, product category',
      is_active: 'status, published, published on online store',
      variant_name: numbered('option# value'),
      sku: 'variant sku, sku',
      barcode: 'variant barcode, barcode, variant barcodes, barcodes',
      price: 'variant price, price',
      former_price: 'variant compare at price, compare at price',
      stock: 'variant inventory qty, inventory quantity',
      tracker: 'variant inventory tracker, inventory tracker',
      image: 'image src, product image url, variant image, variant image url',
      alt_texts: 'image alt text',
      cost: 'cost per item',
      tax_codes: 'variant taxable, charge tax',
      is_gift_card: 'gift card',
    },
  },
  // Its headings come in any language, so it is told by the values under `type`.
  woocommerce: {
    groupBy: 'parent',
    hasParentRow: true,
    isBlankUncounted: true,
    categories: { list: /(?<!\\),/ },
    leftOut: [
      ['type', /\bgrouped\b/i, 'A grouped product only lists others, and is not a stock item.'],
      ['type', /\bexternal\b/i, 'An external product is sold on another site, and is not a stock item.'],
    ],
    headings: {
      id: 'id, kimlik',
      type: 'type, tür, тип, tipo, typ',
      sku: 'sku, stok kodu, артикул, ugs',
      barcode: 'gtin upc ean or isbn, gtin upc ean veya isbn',
      name: 'name, isim, имя, nom, nombre',
      is_active: 'published, yayımlanmış, опубликован, publié, visibility in catalog, visibility in catalogue, katalogda görünürlük, видимость в каталоге, visibilité dans le catalogue',
      in_stock: 'in stock, stokta, в наличии, en stock',
      stock: 'stock, stok, запасы',
      sale_price: 'sale price, indirimli satış fiyatı, акционная цена, цена распродажи, tarif promo',
      price: 'regular price, normal fiyat, базовая цена, tarif régulier',
      category: 'categories, kategoriler, категории',
      image: 'images, görseller, изображения',
      parent: 'parent, ebeveyn, родительский',
      variant_name: numbered('attribute # value, nitelik # değeri, значения атрибутов #, valeur de l’attribut #'),
      cost: 'cost of goods',
      tax_codes: 'tax status, tax class, vergi durumu, vergi sınıfı, статус налога, налоговый класс, état de la tva, classe de tva',
      backorders: 'backorders allowed, autoriser les commandes de produits en rupture',
      sale_from: 'date sale price starts, indirimli fiyatın başladığı tarih, дата начала действия скидки, date de début de promo',
      sale_to: 'date sale price ends, indirimli fiyatın bittiği tarih, дата окончания действия скидки, date de fin de promo',
    },
  },
  plain: {
    headings: {
      name: 'product name, item name, name, product, item, title, product title, products, items, article, nom, nom du produit, produit, désignation, libellé, nombre, producto, ürün adı, ürün, название, наименование, الاسم, اسم المنتج, المنتج, الصنف, نام, nom de l’article, nom d’article, nom article, nom produit, libellé article, nombre del producto, nombre del artículo, artículo, ürün ismi, stok adı, malzeme adı, اسم الصنف, اسم المادة, اسم السلعة, البيان',
      variant_name: 'variant, variant name, option, option 1 value, size, pack size, format, taille, variante, déclinaison, tamaño, presentación, varyant, boyut, الحجم',
      sku: 'sku, item code, product code, sku code, item sku, product sku, stock code, code, plu, item number, item no, article number, part number, reference, ref, ugs, stok kodu, артикул, custom sku, référence, code article, code produit, código, referencia, ürün kodu, رمز الصنف, كود الصنف, رقم الصنف, الرمز, الكود, رمز المنتج',
      barcode: 'barcode, upc, ean, gtin, upc code, ean13, code barres, barkod, الباركود, barcodes, bar code, ean code, code ean, code upc, code cup, code barre, code à barres, código de barras, barkod no, barkodu, باركود',
      category: 'category, categories, category name, product category, department, dept, aisle, section, group, main category, parent category, sub category, rayon, sous catégorie, categoria, kategori, категория, الفئة, القسم, subcategory 1, famille, sous famille, familia, departamento, subcategoría, ürün grubu, grup, alt kategori, التصنيف, المجموعة',
      price: 'selling price, sell price, retail price, new price, price, unit price, regular price, retail, price each, item price, product price, sales price, list price, market price, mrp, rate, price cad, price per kg, price per lb, price kg, price lb, prix, prix de vente, prix unitaire, precio, preis, fiyat, ürün fiyatı, цена, السعر, قیمت, default price, prix de vente ht, prix ht, prix unitaire ht, pv ht, prix de détail, prix ttc, prix de vente ttc, precio de venta, precio venta, precio unitario, pvp, satış fiyatı, birim fiyat, birim fiyatı, fiyatı, سعر البيع, سعر, سعر الوحدة',
      sale_price: 'sale price, discounted selling price, discounted price, discount price, special price, promo price, offer price, prix promo, online sale price, prix soldé, precio de oferta, precio rebajado, indirimli fiyat, سعر العرض, السعر المخفض',
      former_price: 'former price, compare at price, original price, was price, was, old price, ancien prix, strikethrough price, prix barré, precio anterior, eski fiyat, السعر الاصلي, السعر القديم, السعر قبل الخصم',
      price_unit: 'price unit, sold by, price per, unit, uom, unité, unit and precision, unité de vente, unidad, birim, الوحدة',
      by_weight: 'sold by weight',
      nominal_weight: 'nominal weight',
      stock: 'stock, stock quantity, stock qty, in stock, available quantity, quantity on hand, qty on hand, on hand, current quantity, stock level, inventory, inventory quantity, quantity, qty, quantité, stok, остаток, الكمية, current quantity*, qté, quantité en stock, en stock, inventaire, existencias, inventario, cantidad, stok miktarı, stok adedi, miktar, adet, المخزون, الرصيد',
      tracker: 'track stock, track inventory',
      is_active: 'active, is active, available for sale, published, visible, enabled, status, actif, activo, aktif, نشط',
      tax_codes: 'tax codes, taxes, tax code, tax, taxable, tax name, tax class, tax rate, tax rates, default tax rates, hst, gst, pst, qst, tvh, tps, tvq, taxe, tva, impuesto, iva, kdv, kdv oranı, الضريبة',
      image: 'image, image url, images, picture, pictures, picture url, photo, photo url, image src, image link, ürün görseli, imagen, resim, الصورة',
      id: 'id, product id, item id, handle, system id',
      cost: 'cost, unit cost, cost price, default cost, default unit cost, supply price, purchase price, purchase cost, coût, prix d’achat, prix d’achat ht, prix coûtant, costo, coste, precio de compra, maliyet, alış fiyatı, التكلفة, سعر التكلفة, سعر الشراء',
      is_hidden: 'hidden, archived, discontinued',
    },
  },
};

export const FORMAT_NAMES = typedKeys(FORMATS);
