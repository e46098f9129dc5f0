import { msg, t } from '@pallu/messages';
import { checkFilled, HOUR } from '@pallu/rules';
import type { Body, ChatSale, Product } from '@pallu/sdk';
import {
  type AddressValues,
  BLANK_ADDRESS,
  type BusinessValues,
  businessValuesOf,
  checkBusiness,
  destinationOf,
  type Faults,
  NO_BUSINESS,
  soundGstin,
  toAddress,
} from '@pallu/ui';
import { checkLine, type Line, newLine, toCartItem } from '../../../components/lines/line';
import { USUAL_HOLD_HOURS } from '../../../data/chat-orders';
import { fromIndiaTime, toIndiaTime } from '../../../data/days';
import {
  checkNumber,
  checkOptionalNumber,
  parseNumber,
  parseOptionalNumber,
} from '../../../data/typed-values';

export interface ChatOrderValues extends AddressValues, BusinessValues {
  lines: Line[];
  terms: 'hold' | 'upi' | 'cash' | 'cod';
  /** In India, as a `datetime-local` input holds it. */
  holdUntil: string;
  /** Of a hold: paying this much confirms it. */
  advance: string;
  restOnDelivery: boolean;
  reference: string;
  handedOver: boolean;
  userName: string;
  userPhone: string;
  /** Only of a known customer who has no phone. */
  userEmail: string;
  /** The customer whose details were filled in, as she was then. */
  known: { userName: string; userPhone: string; hasAddress: boolean } | null;
  /** The open order that was ticked, and for whom. */
  joins: { id: string; buyer: string } | null;
  /** With one, the name, phone and address are her buyer's. */
  resellerId: string;
  collectAmount: string;
  /** The store credit that was ticked, and for whom. */
  credit?: { amount: number; buyer: string } | null;
  addressed: boolean;
  collect: boolean;
  forBusiness: boolean;
  discount: string;
  finalPrice: string;
  shipping: string;
}

export function hoursFromNow(hours: number): string {
  return toIndiaTime(Date.now() + hours * HOUR);
}

export function newChatOrder(product: Product): ChatOrderValues {
  return {
    ...{
      advance: '',
      resellerId: '',
      collectAmount: '',
      reference: '',
      userName: '',
      userPhone: '',
      userEmail: '',
      discount: '',
      finalPrice: '',
      shipping: '',
    },
    ...{ addressed: false, collect: false, forBusiness: false, restOnDelivery: false },
    ...BLANK_ADDRESS,
    ...NO_BUSINESS,
    known: null,
    joins: null,
    lines: [newLine(product)],
    terms: 'hold',
    holdUntil: hoursFromNow(USUAL_HOLD_HOURS),
    handedOver: false,
  };
}

/** Empties what was filled in for a known customer. */
export function withoutKnown({ known }: ChatOrderValues): Partial<ChatOrderValues> {
  if (!known) return {};
  const address = known.hasAddress && { ...BLANK_ADDRESS, addressed: false };
  return { known: null, userEmail: '', forBusiness: false, ...NO_BUSINESS, ...address };
}

/** Once neither her name nor her phone is left, the sale is somebody else's. */
export function changeCustomer(
  values: ChatOrderValues,
  changes: Partial<ChatOrderValues>,
): Partial<ChatOrderValues> {
  const next = { ...values, ...changes };
  const isStillHers = (['userName', 'userPhone'] as const).some(
    (name) => next[name] !== '' && next[name] === values.known?.[name],
  );
  return isStillHers ? changes : { ...withoutKnown(values), ...changes };
}

export function isHandedOver({ terms, handedOver, resellerId }: ChatOrderValues): boolean {
  return handedOver && !resellerId && (terms === 'upi' || terms === 'cash');
}

export function asksAdvance({ terms, advance, resellerId }: ChatOrderValues): boolean {
  return (
    terms === 'hold' && !resellerId && advance.trim() !== '' && parseOptionalNumber(advance) !== 0
  );
}

export function hasAddress(values: ChatOrderValues): boolean {
  if (values.resellerId) return true;
  return !values.collect && (values.terms === 'cod' || (values.addressed && !isHandedOver(values)));
}

export function collectsForReseller({ terms, resellerId }: ChatOrderValues): boolean {
  return terms === 'cod' && Boolean(resellerId);
}

/** No courier collects cash abroad. */
function isRestOnDelivery(values: ChatOrderValues): boolean {
  return asksAdvance(values) && values.restOnDelivery && !countryOf(values);
}

/** Empty for India, and while there is no address. */
export function countryOf(values: ChatOrderValues): string {
  return hasAddress(values) ? values.country : '';
}

export function isForBusiness(values: ChatOrderValues): boolean {
  return values.forBusiness && !countryOf(values);
}

/** What stops the sale from being priced. */
export function checkGoods({ lines, discount, finalPrice, shipping }: ChatOrderValues): Faults {
  return {
    lines: lines.map(checkLine).find(Boolean),
    discount: checkOptionalNumber(discount),
    finalPrice: checkOptionalNumber(finalPrice),
    shipping: checkOptionalNumber(shipping),
  };
}

export function checkChatOrder(values: ChatOrderValues): Faults {
  return {
    ...checkGoods(values),
    ...(isForBusiness(values) && checkBusiness(values, hasAddress(values) ? values.state : '')),
    ...(joinedId(values) &&
      values.finalPrice && { finalPrice: t('To add to her order, give a discount instead.') }),
    holdUntil: values.terms === 'hold' ? checkFilled(values.holdUntil, msg('time')) : undefined,
    collectAmount: collectsForReseller(values)
      ? checkNumber(values.collectAmount, msg('amount'))
      : undefined,
    advance: asksAdvance(values) ? checkOptionalNumber(values.advance) : undefined,
  };
}

export function toGoods(values: ChatOrderValues): Body<'quoteChatSale'> {
  const { lines, terms, discount, finalPrice, shipping } = values;
  const restBy = isRestOnDelivery(values) ? 'cod' : undefined;
  return {
    cartItems: lines.map(toCartItem),
    resellerId: values.resellerId || undefined,
    discount: parseOptionalNumber(discount) ?? undefined,
    finalPrice: parseOptionalNumber(finalPrice) ?? undefined,
    shipping: parseOptionalNumber(shipping) ?? undefined,
    handedOver: isHandedOver(values),
    collect: (values.collect && !isHandedOver(values)) || undefined,
    address: hasAddress(values) ? destinationOf(values) : undefined,
    gstin: isForBusiness(values) ? soundGstin(values.gstin) : undefined,
    paidBy: terms === 'hold' ? restBy : terms,
    // The rules for COD depend on who she is.
    ...((terms === 'cod' || asksAdvance(values)) && {
      userPhone: values.userPhone,
      userEmail: values.userEmail,
    }),
  };
}

export function toChatOrder(values: ChatOrderValues): ChatSale {
  const { terms, holdUntil, reference, userName, userPhone } = values;
  return {
    ...toGoods(values),
    userName,
    userPhone,
    userEmail: values.userEmail || undefined,
    address: hasAddress(values) ? toAddress(values) : undefined,
    ...(isForBusiness(values) && businessValuesOf(values)),
    ...(terms === 'hold' && { holdUntil: fromIndiaTime(holdUntil) }),
    ...(asksAdvance(values) && {
      advance: parseNumber(values.advance),
      restOnDelivery: isRestOnDelivery(values),
    }),
    ...(collectsForReseller(values) && { collectAmount: parseNumber(values.collectAmount) }),
    ...(terms === 'upi' && reference && { reference }),
    credit: creditTicked(values),
  };
}

/** Who pays. On a reseller's order that is she, and not the buyer whose phone is typed. */
export function buyerOf({ resellerId, userPhone, userEmail }: ChatOrderValues): string {
  return resellerId || `${userPhone} ${userEmail}`;
}

/** Only a plain booking can: the order that it joins has its own way to pay. */
export function mayJoin(values: ChatOrderValues): boolean {
  return values.terms === 'hold' && !asksAdvance(values) && !values.resellerId;
}

/** A tick holds only for the buyer for whom it was made. */
export function joinedId(values: ChatOrderValues): string | undefined {
  return mayJoin(values) && values.joins?.buyer === buyerOf(values) ? values.joins.id : undefined;
}

/** A reseller's credit never pays what her buyer is to pay at the door. */
export function creditTicked(values: ChatOrderValues): number | undefined {
  const { credit } = values;
  return credit?.buyer === buyerOf(values) && !collectsForReseller(values)
    ? credit.amount
    : undefined;
}

export function toBooking(values: ChatOrderValues): Body<'joinOrder'> {
  const { cartItems, discount, shipping } = toGoods(values);
  return { cartItems, discount, shipping };
}
