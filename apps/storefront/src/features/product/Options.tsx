import { t } from '@pallu/messages';
import { pictureFor } from '@pallu/rules';
import type { Product } from '@pallu/sdk';
import { OptionPicker } from '@pallu/ui';
import type { ReactNode } from 'react';
import { type Choice, variantsWith } from './use-choice';

interface OptionsProps {
  product: Product;
  choice: Choice;
  /** The shopper has tried to add it to the cart. */
  asked: boolean;
}

export function Options({ product, choice, asked }: OptionsProps): ReactNode {
  // A card carries no variants, so until the product arrives nothing is marked.
  const isGone = (values: Choice['values']): boolean =>
    product.variants.length > 0 && !variantsWith(product, values).some(({ stock }) => stock > 0);

  function soldOut(option: number, value: string): 'everywhere' | 'here' | undefined {
    if (isGone(choice.values.map((_, index) => (index === option ? value : undefined))))
      return 'everywhere';
    return isGone(choice.values.map((chosen, index) => (index === option ? value : chosen)))
      ? 'here'
      : undefined;
  }

  if (product.variants.length === 1) return null;
  return product.options.map(({ name, values }, option) => (
    <OptionPicker
      key={option}
      name={`option-${option}`}
      label={name}
      values={values.map((value) => ({
        value,
        image: pictureFor(product, [value]),
        soldOut: soldOut(option, value),
      }))}
      chosen={choice.values[option]}
      fault={
        asked && option === choice.unchosen
          ? t('Please choose your {name}.', { name: name.toLowerCase() })
          : undefined
      }
      onChoose={(value) => choice.choose(option, value)}
    />
  ));
}
