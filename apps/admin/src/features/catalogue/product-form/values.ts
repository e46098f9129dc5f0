import { msg, say, t } from '@pallu/messages';
import { checkFilled, followRenames, joinOptions, PART_OF_A_PIECE } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import { checkNumber, checkOptionalNumber, parseNumber, toTyped } from '../../../data/typed-values';

export interface VariantValues {
  /** Tells rows apart while they have no id. */
  key: string;
  _id?: string;
  /** Beside the product's `optionNames`. */
  options: string[];
  /** What they were when the pictures were chosen. */
  pictured: string[];
  price: string;
  listPrice: string;
  cost: string;
  sku: string;
  barcode: string;
  weight: string;
  stock: string;
  stockCounted: boolean;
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
    optionNames: string[];
    variants: VariantValues[];
  };

/** Saved with the product, where the shop knows sizes and colours by these names. */
// eslint-disable-next-line pallu/words -- stored names
export const OPTION_NAMES = { size: 'Size', colour: 'Colour', other: 'Option' };

/** Not from nought, since a form may have rows from before a reload. */
let rowsMade = Date.now();

export function newVariant(
  like?: Pick<VariantValues, 'price' | 'listPrice' | 'cost'>,
): VariantValues {
  const { price = '', listPrice = '', cost = '' } = like ?? {};
  return {
    key: `new-${rowsMade++}`,
    options: [],
    pictured: [],
    price,
    listPrice,
    cost,
    sku: '',
    barcode: '',
    weight: '',
    stock: '',
    stockCounted: true,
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
    optionNames: [],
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
    optionNames: product.options.map(({ name }) => name),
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
        options,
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
        options,
        pictured: options,
        sku,
        barcode,
        weight: toTyped(weight),
        cost: toTyped(cost),
        price: toTyped(regularPrice),
        // During a sale the regular price stands in as the list price.
        listPrice: listPrice === regularPrice ? '' : toTyped(listPrice),
        stock: stockCounted ? toTyped(stock) : '',
        stockCounted,
      }),
    ),
  };
}

/** A copy leaves out stock and SKUs, which belong to the pieces on the shelf. */
export function copyOf(product: Product): ProductValues {
  const values = valuesOf(product);
  const variants = values.variants.map((variant) => ({
    ...newVariant(variant),
    options: variant.options,
    pictured: variant.pictured,
    weight: variant.weight,
    stockCounted: variant.stockCounted,
  }));
  return { ...values, name: t('{name} (copy)', { name: values.name }), seoTitle: '', variants };
}

/** Its option values as they are saved. */
export function chosenOf({ options }: VariantValues): string[] {
  return options.map((value) => value.trim());
}

export function titleOf(variant: VariantValues): string {
  return joinOptions(chosenOf(variant).filter(Boolean));
}

export function hasOptions({ variants }: ProductValues): boolean {
  return variants.length > 1 || variants.some(titleOf);
}

/** Under the names that their colours now have. */
export function picturesOf({ optionPictures, variants }: ProductValues): Product['optionPictures'] {
  return followRenames(
    optionPictures,
    variants.map((variant) => ({ before: variant.pictured, after: chosenOf(variant) })),
  );
}

function checkVariant(variant: VariantValues, product: ProductValues): Faults {
  const { unit, status, optionNames } = product;
  const options = (hasOptions(product) ? optionNames : []).map(
    (_, index) =>
      [`options.${index}`, checkFilled(variant.options[index] ?? '', msg('option'))] as const,
  );
  const price = parseNumber(variant.price);
  const partPiece = unit === 'piece' && parseNumber(variant.stock) % 1 > 0;
  return {
    ...Object.fromEntries(options),
    price:
      checkNumber(variant.price, msg('price')) ??
      (price === 0 && status === 'live' ? t('A live product needs a price above 0.') : undefined),
    listPrice:
      checkOptionalNumber(variant.listPrice) ??
      (parseNumber(variant.listPrice) < price
        ? t('The price before discount must be higher than the price.')
        : undefined),
    cost: checkOptionalNumber(variant.cost),
    weight: checkOptionalNumber(variant.weight),
    stock: variant.stockCounted
      ? (checkNumber(variant.stock, msg('stock')) ?? (partPiece ? say(PART_OF_A_PIECE) : undefined))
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
    image: lacks('image') ? t('Please upload an image') : undefined,
    category: values.category ? undefined : t('Please select a category'),
    description: lacks('description') ? t('Please enter a product description') : undefined,
    minLength: byMetre ? checkNumber(values.minLength, msg('shortest cut')) : undefined,
    lengthStep: byMetre ? checkNumber(values.lengthStep, msg('length step')) : undefined,
    weight: checkOptionalNumber(values.weight),
    ...Object.fromEntries(variantFaults),
  };
}
