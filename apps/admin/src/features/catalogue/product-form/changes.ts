import type { NewProduct, Product, ProductChanges, VariantChanges } from '@pallu/sdk';
import { parseNumber, parseOptionalNumber, splitList } from '../../../data/typed-values';
import {
  chosenOf,
  hasOptions,
  OPTION_NAMES,
  picturesOf,
  type ProductValues,
  type VariantValues,
} from './values';

function offerOf(variant: VariantValues): VariantChanges {
  const { price, listPrice, cost, sku, barcode, weight } = variant;
  return {
    options: chosenOf(variant).filter(Boolean),
    sku,
    barcode,
    weight: parseOptionalNumber(weight),
    cost: parseOptionalNumber(cost),
    price: parseNumber(price),
    listPrice: parseOptionalNumber(listPrice),
  };
}

function stockOf({ stock, stockCounted }: VariantValues): {
  stock: number | null;
  stockCounted: boolean;
} {
  return { stock: stockCounted ? parseNumber(stock) : null, stockCounted };
}

function fieldsOf(values: ProductValues): NewProduct {
  const {
    fabric,
    length,
    width,
    blousePiece,
    care,
    origin,
    minLength,
    lengthStep,
    weight,
    variants,
    optionNames,
    ...plain
  } = values;
  return {
    ...plain,
    tags: splitList(plain.tags, /,/),
    weight: parseOptionalNumber(weight),
    collections: plain.collections.filter((name) => name !== plain.category),
    details: { fabric, length, width, blousePiece, care, origin },
    optionNames: hasOptions(values)
      ? optionNames.map((name) => name.trim() || OPTION_NAMES.other)
      : [],
    optionPictures: picturesOf(values),
    ...(plain.unit === 'metre' && {
      minLength: parseNumber(minLength),
      lengthStep: parseNumber(lengthStep),
    }),
  };
}

export function toNewProduct(values: ProductValues, original?: Product): NewProduct {
  const { colours, ...fields } = fieldsOf(values);
  const areOldPictures =
    original && original.image !== values.image && original.colours.join() === colours?.join();
  return {
    ...fields,
    // Left out, they are read from the picture.
    ...(colours?.length && !areOldPictures ? { colours } : {}),
    addOnsOf: original?._id,
    variants: values.variants.map((variant) => ({ ...offerOf(variant), ...stockOf(variant) })),
  };
}

export function toChanges(values: ProductValues): ProductChanges {
  const variants = values.variants.map((variant) => {
    // By this name, the server cannot mistake it for a running sale's price sent back.
    const { price: regularPrice, ...offer } = offerOf(variant);
    return { _id: variant._id, ...offer, regularPrice, ...stockOf(variant) };
  });
  return { ...fieldsOf(values), variants };
}

/** The form keeps every price and stock in a row of `variants`, and has one box for either price. */
export function inputOf(path: string): string {
  const offer = /^(variants\.\d+\.)?(price|regularPrice|listPrice|cost|stock|sku|barcode)$/.exec(
    path,
  );
  return offer
    ? `${offer[1] ?? 'variants.0.'}${offer[2]?.replace('regularPrice', 'price') ?? ''}`
    : path;
}
