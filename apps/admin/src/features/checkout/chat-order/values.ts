import { HOUR, toHundredths } from '@pallu/rules';
import type { AddOnChoice, Body, ChatSale, Product } from '@pallu/sdk';
import type { Faults } from '@pallu/ui';
import { fromIndiaTime, toIndiaTime } from '../../../data/days';
import {
  checkFilled,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
} from '../../../data/typed-values';

const USUAL_HOLD_HOURS = 24;

export interface Line {
  product: Product;
  /** Empty until one of several is chosen. */
  variantId: string;
  quantity: string;
  addOns: AddOnChoice[];
}

export interface ChatOrderValues {
  lines: Line[];
  terms: 'hold' | 'upi' | 'cash';
  /** In India, as a `datetime-local` input holds it. */
  holdUntil: string;
  reference: string;
  handedOver: boolean;
  userName: string;
  userPhone: string;
  discount: string;
  shipping: string;
}

export function hoursFromNow(hours: number): string {
  return toIndiaTime(Date.now() + hours * HOUR);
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

export function newChatOrder(product: Product): ChatOrderValues {
  const blank = { reference: '', userName: '', userPhone: '', discount: '', shipping: '' };
  return {
    ...blank,
    lines: [newLine(product)],
    terms: 'hold',
    holdUntil: hoursFromNow(USUAL_HOLD_HOURS),
    handedOver: false,
  };
}

function checkLine({ product, variantId, quantity }: Line): string | undefined {
  if (product.stock === 0) return 'Out of Stock!';
  if (!variantId)
    return `Please choose the ${product.optionName.toLowerCase() || 'option'} of ${product.name}.`;
  return toHundredths(parseNumber(quantity)) > 0
    ? undefined
    : `Please say how much of ${product.name}.`;
}

/** What stops the sale from being priced. */
export function checkGoods({ lines, discount, shipping }: ChatOrderValues): Faults {
  return {
    lines: lines.map(checkLine).find(Boolean),
    discount: checkOptionalNumber(discount),
    shipping: checkOptionalNumber(shipping),
  };
}

export function checkChatOrder(values: ChatOrderValues): Faults {
  return {
    ...checkGoods(values),
    holdUntil: values.terms === 'hold' ? checkFilled(values.holdUntil, 'time') : undefined,
  };
}

export function toGoods({
  lines,
  terms,
  handedOver,
  discount,
  shipping,
}: ChatOrderValues): Body<'quoteChatSale'> {
  return {
    cartItems: lines.map(({ product, variantId, quantity, addOns }) => ({
      id: product._id,
      variantId,
      quantity: parseNumber(quantity),
      addOns,
    })),
    discount: parseOptionalNumber(discount) ?? undefined,
    shipping: parseOptionalNumber(shipping) ?? undefined,
    handedOver: terms !== 'hold' && handedOver,
  };
}

export function toChatOrder(values: ChatOrderValues): ChatSale {
  const { terms, holdUntil, reference, userName, userPhone } = values;
  return {
    ...toGoods(values),
    userName,
    userPhone,
    ...(terms === 'hold' ? { holdUntil: fromIndiaTime(holdUntil) } : { paidBy: terms }),
    ...(terms === 'upi' && reference && { reference }),
  };
}
