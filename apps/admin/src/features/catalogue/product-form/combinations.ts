import { OPTION_SEPARATOR, splitOptions } from '@pallu/rules';
import { newVariant, type ProductValues, type VariantValues } from './values';

export interface Option {
  name: string;
  values: string[];
}

export function optionsOf({ optionName, variants }: ProductValues): Option[] {
  const { names, values } = splitOptions(
    optionName,
    variants.map(({ title }) => title.trim()),
  );
  return names.map((name, index) => ({
    name,
    values: [...new Set(values.flatMap((each) => each[index] || []))],
  }));
}

/** A part may not hold the separator itself. */
function joined(parts: string[]): string {
  return parts
    .map((part) => (parts.length > 1 ? part.replaceAll(OPTION_SEPARATOR, '/') : part))
    .join(OPTION_SEPARATOR);
}

/** A row for each combination. An existing row, with its stock, goes to the first that has all of its values. */
export function combine(
  options: Option[],
  product: ProductValues,
): Pick<ProductValues, 'optionName' | 'variants'> {
  const combinations = options.reduce<string[][]>(
    (made, { values }) => made.flatMap((each) => values.map((value) => [...each, value])),
    [[]],
  );
  const { values: before } = splitOptions(
    product.optionName,
    product.variants.map(({ title }) => title.trim()),
  );
  const unused = new Set(product.variants);
  const variants = combinations.map((values): VariantValues => {
    const lower = values.map((value) => value.toLowerCase());
    const kept = product.variants.find(
      (variant, index) =>
        unused.has(variant) &&
        before[index]?.every((value) => !value || lower.includes(value.toLowerCase())),
    );
    if (kept) unused.delete(kept);
    return {
      ...(kept ?? { ...newVariant(product.variants[0]), stock: '0' }),
      title: joined(values),
    };
  });
  return { optionName: joined(options.map(({ name }) => name)), variants };
}
