import type { Body, OrderRequest } from '@pallu/sdk';
import type { Item } from './cart-items';
import { hasKeys, stored } from './stored';

// All that the device keeps about a shopper, in one place so that signing out leaves none of it.

function listOf(isValid: (item: unknown) => boolean): (value: unknown) => boolean {
  return (value) => Array.isArray(value) && value.every(isValid);
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

function isTextByName(value: unknown): boolean {
  return hasKeys(value) && Object.values(value as object).every(isText);
}

const areItems = listOf((item) =>
  hasKeys(item, 'id', 'name', 'price', 'quantity', 'variantId', 'addOns'),
);

export const storedCart = stored<Item[]>('cart', [], areItems);

/** What Buy Now last chose of each variant, so that each tab keeps its own piece. */
export const buyingNow = stored<Item[]>('buying_now', [], areItems, 1);

export const storedWishlist = stored<string[]>('wishlist', [], listOf(isText));

/** Product ids, the latest first. */
export const recentlyViewed = stored<string[]>('recently_viewed', [], listOf(isText));

/** What the server has yet to hear: for each product, whether it is wanted. */
export const unsentWishes = stored<Record<string, boolean>>('wishlist_unsent', {}, hasKeys);

/** What the shopper last gave for each label, such as "Bust", to fill in the next blouse. */
export const storedMeasurements = stored<Record<string, string>>('measurements', {}, isTextByName);

/** What was typed at checkout, so that neither a failure nor a trip to the gateway loses it. */
export const checkoutDraft = stored<Record<string, string>>('checkout', {}, isTextByName);

/** A guest's details, if she has asked to be remembered. */
export const rememberedBuyer = stored<Record<string, string> | null>(
  'buyer',
  null,
  isTextByName,
  365,
);

/** Who she is in a live. It is given once, and kept for the next. */
export const liveVisitor = stored<{ key: string; buyer: Body<'claimInLive'>['buyer'] } | undefined>(
  'live-visitor',
  undefined,
  (value) => hasKeys(value, 'key', 'buyer'),
);

/** The order that last took its lines out of the cart, with its token until she has been shown it. */
export const lastOrder = stored<{ number: number; token?: string } | null>(
  'last_order',
  null,
  (value) => hasKeys(value, 'number'),
  1,
);

/** Lines that left the cart once the sign-in had ended, and so are still in the account's. */
export const leftUnheard = stored<string[]>('left_unheard', [], listOf(isText));

/** The one last checked on a product's page. */
export const storedPincode = stored('pincode', '', isText);

export const storedCoupon = stored('coupon', '', isText);

/** Of the private link to her store credit. */
export const creditToken = stored('credit', '', isText);

/** The order that is placed and not yet paid, and the cart's lines that it holds. */
export const pendingOrder = stored<{ token: string; lines: string[] } | null>(
  'pending_order',
  null,
  (value) => hasKeys(value, 'token', 'lines'),
);

/** The token of the last order seen here that was waiting for its payment, however it is to be paid. */
export const unpaidOrder = stored('unpaid_order', '', isText);

export const storedPaymentMethod = stored('payment_method', '', isText);

export interface OrderTry {
  request: OrderRequest;
  /** The cart's lines that it is for. */
  lines: string[];
}

/** The tries at an order that were sent and never answered, newest first, and the key they share. */
export const orderAttempt = stored<{ tries: OrderTry[]; key: string } | null>(
  'order_attempt',
  null,
  (value) => hasKeys(value, 'tries', 'key'),
);

/** Who she is and what she has ordered, but not what is being chosen. */
export function clearBuyer(): void {
  const all = [
    storedMeasurements,
    checkoutDraft,
    rememberedBuyer,
    liveVisitor,
    lastOrder,
    storedPincode,
    storedCoupon,
    creditToken,
    pendingOrder,
    unpaidOrder,
    storedPaymentMethod,
    orderAttempt,
  ];
  for (const each of all) each.clear();
}

export function clearPersonalData(): void {
  const all = [storedCart, buyingNow, storedWishlist, recentlyViewed, unsentWishes, leftUnheard];
  for (const each of all) each.clear();
  clearBuyer();
}
