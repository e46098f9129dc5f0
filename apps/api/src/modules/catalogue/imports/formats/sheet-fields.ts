import { z } from 'zod';

/**
 * What a plain sheet can say, in the order of the shop's own export, with the other headings that
 * people give each column.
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
    'नाम',
  ],
  category: ['category name', 'product category', 'categories', 'product type', 'type'],
  price: [
    'unit price',
    'retail price',
    'rate',
    'regular price',
    'mrp',
    'sale price',
    'कीमत',
    'मूल्य',
  ],
  stock: [
    'quantity',
    'qty',
    'stock quantity',
    'stock qty',
    'inventory',
    'in stock',
    'available',
    'pieces',
    'pcs',
  ],
  description: ['product description', 'desc', 'details'],
  image: [
    'image url',
    'image link',
    'main image',
    'images',
    'photo',
    'photo url',
    'picture',
    'image src',
  ],
  extraImages: ['additional images', 'additional image link', 'other images', 'gallery'],
  listPrice: ['mrp', 'compare at price', 'original price', 'regular price'],
  salePrice: ['offer price', 'discounted price', 'special price'],
  variant: ['option', 'size'],
  optionName: [],
  sku: ['sku code', 'seller sku'],
  status: ['published'],
  featured: ['is featured'],
  collections: [],
  colours: ['colour', 'colors', 'color'],
  unit: [],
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
  hsn: ['hsn code'],
  code: ['product code', 'item code'],
  slug: [],
  id: ['product id', 'handle'],
  variantId: [],
  exportedStock: [],
  tags: [],
} as const;

export type SheetField = keyof typeof OTHER_HEADINGS;

export const SHEET_FIELDS = Object.keys(OTHER_HEADINGS) as [SheetField, ...SheetField[]];

export const SHEET_HEADINGS = {
  ...(Object.fromEntries(
    SHEET_FIELDS.map((field) => [field, [field, ...OTHER_HEADINGS[field]]]),
  ) as Record<SheetField, string[]>),
  // Beside a selling price, a plain "price" is usually what the seller paid.
  price: ['selling price', 'price', ...OTHER_HEADINGS.price],
};

export const mappingSchema = z.partialRecord(z.enum(SHEET_FIELDS), z.string()).meta({
  id: 'ColumnMapping',
  description: 'For each field, the heading of the column that holds it',
});
export type Mapping = z.output<typeof mappingSchema>;
