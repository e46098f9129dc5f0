import { say, t } from '@pallu/messages';
import { askFor, toHundredths } from '@pallu/rules';
import type { AddOnChoice, CartItem, Product } from '@pallu/sdk';
import { parseNumber } from '../../data/typed-values';

/** A piece that staff are putting into an order. */
export interface Line {
  product: Product;
  /** Empty until one of several is chosen. */
  variantId: string;
  quantity: string;
  addOns: AddOnChoice[];
}

export function newLine(product: Product): Line {
  const [only, another] = product.variants.filter(({ stock }) => stock > 0);
  // A remnant may be shorter than the shortest cut.
  const least = Math.min(product.minLength ?? 1, product.stock || 1);
  return {
    product,
    variantId: only && !another ? only._id : '',
    quantity: String(least),
    addOns: [],
  };
}

export function checkLine({ product, variantId, quantity, addOns }: Line): string | undefined {
  if (product.stock === 0) return t('Out of Stock!');
  if (!variantId)
    return product.optionName
      ? t('Please choose the {option} of {name}.', {
          option: product.optionName.toLowerCase(),
          name: product.name,
        })
      : t('Please choose an option of {name}.', { name: product.name });
  const [unmeasured] =
    addOns
      .flatMap(({ measurements = {} }) => Object.entries(measurements))
      .find(([, value]) => !value.trim()) ?? [];
  if (unmeasured) return say(askFor(unmeasured, product.name));
  return toHundredths(parseNumber(quantity)) > 0
    ? undefined
    : t('Please say how much of {name}.', { name: product.name });
}

export function toCartItem({ product, variantId, quantity, addOns }: Line): CartItem {
  return { id: product._id, variantId, quantity: parseNumber(quantity), addOns };
}

/** How long after the last change the server is asked for the lines' price. */
export const PRICING_DELAY = 300;
