import type { Product, Variant } from '@pallu/sdk';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';

export interface Choice {
  /** For each option, the value chosen. */
  values: (string | undefined)[];
  choose: (option: number, value: string) => void;
  /** Once every option has a value, if that combination is made. */
  variant: Variant | undefined;
  /** The first option that has no value, or -1. */
  unchosen: number;
}

export function variantsWith({ variants }: Product, values: Choice['values']): Variant[] {
  return variants.filter(({ options }) =>
    options.every((value, index) => (values[index] ?? value) === value),
  );
}

/** Nothing is chosen in advance, so that nobody buys a size by accident, unless the link names a variant. */
export function useChoice(product: Product): Choice {
  const wanted = useSearchParams()[0].get('variant');
  const linked = product.variants.find(({ _id }) => _id === wanted);
  const [picked, setPicked] = useState<Record<number, string>>({});
  const values = product.options.map(({ values: all }, index) =>
    all.length === 1
      ? all[0]
      : all.find((value) => value === (picked[index] ?? linked?.options[index])),
  );
  const unchosen = values.indexOf(undefined);
  return {
    values,
    choose: (option, value) => setPicked({ ...picked, [option]: value }),
    variant: unchosen < 0 ? variantsWith(product, values)[0] : undefined,
    unchosen,
  };
}
