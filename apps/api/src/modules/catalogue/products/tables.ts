import type { Unit } from '@pallu/rules';
import { holdsNoPersonalData, type Flag, type Json } from '../../../platform/db';
import type { TaxClass } from '../tax';

export type ProductStatus = 'draft' | 'live' | 'archived';

export type Details = Record<
  'fabric' | 'length' | 'width' | 'blousePiece' | 'care' | 'origin',
  string
>;

export interface ProductRow {
  id: string;
  slug: string;
  code: string;
  sourceKey: string | null;
  name: string;
  categoryId: string | null;
  description: string;
  status: ProductStatus;
  featured: Flag;
  unit: Unit;
  minLength: number | null;
  lengthStep: number | null;
  optionNames: Json<string[]>;
  /** Those names as one text. */
  optionName: string;
  taxClass: TaxClass;
  hsn: string;
  /** Grams, of a piece or a metre. */
  weight: number | null;
  image: string;
  extraImages: Json<string[]>;
  video: string;
  optionPictures: Json<{ value: string; image: string }[]>;
  tags: Json<string[]>;
  colours: Json<string[]>;
  details: Json<Details>;
  seoTitle: string;
  seoDescription: string;
  createdAt: number;
  updatedAt: number;
}

export interface VariantRow {
  id: string;
  productId: string;
  position: number;
  /** One for each of the product's `optionNames`. */
  optionValues: Json<string[]>;
  /** Made from them, for lists and for order lines. */
  title: string;
  sku: string;
  /** For one piece or one metre. */
  price: number;
  listPrice: number | null;
  /** What the seller paid for one piece or one metre. Never for a shopper's eyes. */
  cost: number | null;
  barcode: string;
  /** Grams, of a piece or a metre. Null leaves it to the product's. */
  weight: number | null;
  removedAt: number | null;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    products: ProductRow;
    productSlugs: { slug: string; productId: string };
    productCollections: { productId: string; categoryId: string };
    variants: VariantRow;
  }
}
holdsNoPersonalData('products', 'productSlugs', 'productCollections', 'variants');
