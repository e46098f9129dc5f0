import { msg, type Phrase } from '@pallu/messages';
import type { ShopProfile } from '@pallu/sdk';

export type PaymentMethod = ShopProfile['paymentMethods'][number];

export const PAYMENT_METHODS: Record<PaymentMethod, { label: Phrase; detail: Phrase }> = {
  razorpay: {
    label: msg('Pay online'),
    detail: msg('UPI, cards or net banking, through Razorpay.'),
  },
  upi: {
    label: msg('UPI transfer'),
    detail: msg('Pay us directly from any UPI app. We then check it and confirm your order.'),
  },
  cod: { label: msg('Cash on delivery'), detail: msg('Pay when the parcel reaches you.') },
};

export const PAYMENT_ORDER: PaymentMethod[] = ['razorpay', 'upi', 'cod'];

/** The shopper's own pick while it is allowed, else the first that is. */
export function preferredMethod(
  allowed: PaymentMethod[],
  picked: PaymentMethod | undefined,
): PaymentMethod {
  return (
    [picked, ...PAYMENT_ORDER].find((method) => method && allowed.includes(method)) ?? 'razorpay'
  );
}
