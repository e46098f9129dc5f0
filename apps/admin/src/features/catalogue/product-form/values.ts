import { msg } from '@pallu/messages';
import { checkFilled, PART_OF_A_PIECE } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import { checkNumber, checkOptionalNumber, parseNumber, toTyped } from '../../../data/typed-values';

export interface VariantValues {
  /** Tells rows apart while they have no id. */
  key: string;
  _id?: string;
  title: string;
  price: string;
  listPrice: string;
  cost: string;
  sku: string;
  barcode: string;
  weight: string;
  stock: string;
  stockCounted: boolean;
  /** The stock that the seller was shown; null if it was not counted. */
  shownStock: number | null;
}

export type ProductValues = Product['details'] &
  Pick<
    Product,
    | 'name'
    | 'category'
    | 'collections'
    | 'description'
    | 'image'
    | 'extraImages'
    | 'featured'
    | 'unit'
    | 'optionName'
    | 'optionPictures'
    | 'video'
    | 'colours'
    | 'taxClass'
    | 'hsn'
    | 'seoTitle'
    | 'seoDescription'
  > & {
    status: 'draft' | 'live';
    minLength: string;
    lengthStep: string;
    weight: string;
    tags: string;
    variants: VariantValues[];
  };

let rowsMade = 0;

export function newVariant(
  like?: Pick<VariantValues, 'price' | 'listPrice' | 'cost'>,
): VariantValues {
  const { price = '', listPrice = '', cost = '' } = like ?? {};
  return {
    key: `new-${rowsMade++}`,
    title: '',
    price,
    listPrice,
    cost,
    sku: '',
    barcode: '',
    weight: '',
    stock: '',
    stockCounted: true,
    shownStock: null,
  };
}

export function blankProduct(): ProductValues {
  return {
    name: '',
    category: '',
    collections: [],
    description: '',
    image: '',
    extraImages: [],
    featured: false,
    status: 'live',
    unit: 'piece',
    minLength: '1',
    lengthStep: '0.5',
    weight: '',
    optionName: '',
    optionPictures: [],
    video: '',
    tags: '',
    variants: [newVariant()],
    colours: [],
    taxClass: 'fabric',
    hsn: '',
    seoTitle: '',
    seoDescription: '',
    fabric: '',
    length: '',
    width: '',
    blousePiece: '',
    care: '',
    origin: '',
  };
}

export function valuesOf(product: Product): ProductValues {
  return {
    ...product.details,
    name: product.name,
    category: product.category,
    collections: product.collections,
    description: product.description,
    image: product.image,
    extraImages: product.extraImages,
    featured: product.featured,
    unit: product.unit,
    optionName: product.optionName,
    colours: product.colours,
    taxClass: product.taxClass,
    hsn: product.hsn,
    status: product.status === 'live' ? 'live' : 'draft',
    minLength: toTyped(product.minLength ?? 1),
    lengthStep: toTyped(product.lengthStep ?? 0.5),
    optionPictures: product.optionPictures,
    video: product.video,
    seoTitle: product.seoTitle,
    seoDescription: product.seoDescription,
    tags: product.tags.join(', '),
    weight: toTyped(product.weight),
    variants: product.variants.map(
      ({
        _id,
        title,
        regularPrice,
        listPrice,
        cost,
        sku,
        barcode,
        weight,
        stock,
        stockCounted,
      }) => ({
        key: _id,
        _id,
        title,
        sku,
        barcode,
        weight: toTyped(weight),
        cost: toTyped(cost),
        price: toTyped(regularPrice),
        // During a sale the regular price stands in as the list price.
        listPrice: listPrice === regularPrice ? '' : toTyped(listPrice),
        stock: stockCounted ? toTyped(stock) : '',
        stockCounted,
        shownStock: stockCounted ? stock : null,
      }),
    ),
  };
}

/** A copy leaves out stock and SKUs, which belong to the pieces on the shelf. */
export function copyOf(product: Product): ProductValues {
  const values = valuesOf(product);
  const variants = values.variants.map((variant) => ({
    ...newVariant(variant),
    title: variant.title,
    weight: variant.weight,
    stockCounted: variant.stockCounted,
  }));
  return { ...values, name: `${values.name} (copy)`, seoTitle: '', variants };
}

export function hasOptions({ variants }: ProductValues): boolean {
  return variants.length > 1 || variants.some(({ title }) => title !== '');
}

function checkVariant(variant: VariantValues, { unit, status, variants }: ProductValues): Faults {
  const price = parseNumber(variant.price);
  const partPiece = unit === 'piece' && parseNumber(variant.stock) % 1 > 0;
  return {
    title: variants.length > 1 ? checkFilled(variant.title, msg('option')) : undefined,
    price:
      checkNumber(variant.price, 'price') ??
      (price === 0 && status === 'live' ? 'A live product needs a price above 0.' : undefined),
    listPrice:
      checkOptionalNumber(variant.listPrice) ??
      (parseNumber(variant.listPrice) < price
        ? 'The list price is the higher, struck-out one.'
        : undefined),
    cost: checkOptionalNumber(variant.cost),
    weight: checkOptionalNumber(variant.weight),
    stock: variant.stockCounted
      ? (checkNumber(variant.stock, 'stock') ?? (partPiece ? PART_OF_A_PIECE : undefined))
      : undefined,
  };
}

/** A product that came from an import or a lot without a picture or a description may still be edited. */
export function checkProduct(
  values: ProductValues,
  before?: Pick<ProductValues, 'image' | 'description'>,
): Faults {
  const lacks = (field: 'image' | 'description'): boolean =>
    !values[field].trim() && before?.[field] !== '';
  const byMetre = values.unit === 'metre';
  const variantFaults = values.variants.flatMap((variant, index) =>
    Object.entries(checkVariant(variant, values)).map(
      ([field, fault]) => [`variants.${index}.${field}`, fault] as const,
    ),
  );
  return {
    name: checkFilled(values.name, msg('name')),
    image: lacks('image') ? 'Please upload an image' : undefined,
    category: values.category ? undefined : 'Please select a category',
    description: lacks('description') ? 'Please enter a product description' : undefined,
    minLength: byMetre ? checkNumber(values.minLength, 'shortest cut') : undefined,
    lengthStep: byMetre ? checkNumber(values.lengthStep, 'length step') : undefined,
    weight: checkOptionalNumber(values.weight),
    ...Object.fromEntries(variantFaults),
  };
}
