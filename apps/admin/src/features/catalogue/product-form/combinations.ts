import {
  chosenOf,
  hasOptions,
  newVariant,
  picturesOf,
  type ProductValues,
  type VariantValues,
} from './values';

export interface Option {
  name: string;
  values: string[];
}

export function optionsOf(product: ProductValues): Option[] {
  return (hasOptions(product) ? product.optionNames : []).map((name, index) => ({
    name,
    values: [...new Set(product.variants.flatMap((variant) => chosenOf(variant)[index] || []))],
  }));
}

/** A row for each combination. An existing row, with its stock, goes to the first that has all of its values. */
export function combine(
  options: Option[],
  product: ProductValues,
): Pick<ProductValues, 'optionNames' | 'optionPictures' | 'variants'> {
  const combinations = options.reduce<string[][]>(
    (made, { values }) => made.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  const unused = new Set(product.variants);
  const variants = combinations.map((values): VariantValues => {
    const lower = values.map((value) => value.toLowerCase());
    const kept = [...unused].find((variant) =>
      chosenOf(variant).every((value) => !value || lower.includes(value.toLowerCase())),
    );
    if (kept) unused.delete(kept);
    return {
      ...(kept ?? { ...newVariant(product.variants[0]), stock: '0' }),
      options: values,
      pictured: values,
    };
  });
  return {
    optionNames: options.map(({ name }) => name),
    optionPictures: picturesOf(product),
    variants,
  };
}
