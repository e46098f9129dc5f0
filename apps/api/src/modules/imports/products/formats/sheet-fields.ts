import { t } from '@pallu/messages';
import { z } from 'zod';

/* eslint-disable pallu/words -- as other programs spell them */
/**
 * What a plain sheet can say, in the order of the shop's own export, with the other headings that
 * people give each column. Prices and stock are told apart by their words instead, in `column-roles`.
 */
const OTHER_HEADINGS = {
  name: [
    'product name',
    'title',
    'product title',
    'item name',
    'product',
    'item',
    'saree name',
    'particulars',
    'product display name',
    'vendor article name',
    'नाम',
  ],
  category: [
    'category name',
    'product category',
    'categories',
    'product type',
    'article type',
    'sub category',
    'type',
  ],
  price: ['selling price', 'rate', 'कीमत', 'मूल्य'],
  stock: ['quantity', 'qty', 'in stock'],
  description: ['product description', 'desc', 'details', 'product details'],
  image: [
    'image url',
    'image link',
    'main image',
    'main image url',
    'front image',
    'images',
    'photo',
    'photo url',
    'picture',
    'image src',
  ],
  extraImages: ['additional images', 'additional image link', 'other images', 'gallery'],
  listPrice: ['mrp'],
  salePrice: [],
  variant: ['option', 'size', 'brand size', 'standard size'],
  optionName: [],
  sku: ['seller sku', 'seller sku id', 'vendor sku code', 'sku code', 'sku id'],
  status: ['published', 'listing status', 'visible', 'visibility', 'active'],
  featured: ['is featured'],
  collections: [],
  colours: ['colour', 'colors', 'color', 'prominent colour'],
  unit: ['units', 'uom', 'base unit'],
  minLength: [],
  lengthStep: [],
  addOns: [],
  fabric: ['material'],
  length: [],
  width: [],
  blousePiece: ['blouse'],
  care: ['wash care'],
  origin: ['country of origin'],
  taxClass: [],
  hsn: ['hsn code', 'hsn/sac'],
  code: ['product code', 'item code'],
  slug: [],
  id: ['product id', 'handle'],
  variantId: [],
  exportedStock: [],
  tags: [],
  weight: ['product weight', 'shipping weight'],
  cost: [],
  barcode: ['gtin', 'ean', 'upc'],
  seoTitle: ['meta title'],
  seoDescription: ['meta description'],
  // A new column goes last, since an earlier export's `exportedCells` counts them in this order.
  variantWeight: [],
  exportedCells: [],
  availability: ['stock status'],
  group: ['group id', 'style group id', 'item group id', 'parent sku'],
  currency: [],
} as const;
/* eslint-enable pallu/words */

export type SheetField = keyof typeof OTHER_HEADINGS;

const SHEET_FIELDS = Object.keys(OTHER_HEADINGS) as [SheetField, ...SheetField[]];

/** Those that are read, and never exported. */
const FOREIGN_FIELDS: SheetField[] = ['salePrice', 'availability', 'group', 'currency'];

export const EXPORT_FIELDS = SHEET_FIELDS.filter((field) => !FOREIGN_FIELDS.includes(field));

export const SHEET_HEADINGS = Object.fromEntries(
  SHEET_FIELDS.map((field) => [field, [field, ...OTHER_HEADINGS[field]]]),
) as Record<SheetField, string[]>;

export const mappingSchema = z
  .partialRecord(z.enum(SHEET_FIELDS), z.string())
  .refine(({ stock, price, salePrice }) => !stock || ![price, salePrice].includes(stock), {
    error: () => t('One column cannot be both the price and the stock.'),
  })
  .meta({
    id: 'ColumnMapping',
    description: 'For each field, the heading of the column that holds it',
  });
export type Mapping = z.output<typeof mappingSchema>;
