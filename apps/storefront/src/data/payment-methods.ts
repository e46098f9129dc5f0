import type { ShopProfile } from '@pallu/sdk';

export type PaymentMethod = ShopProfile['paymentMethods'][number];

export const PAYMENT_METHODS: Record<PaymentMethod, { label: string; detail: string }> = {
  razorpay: { label: 'Pay online', detail: 'UPI, cards or net banking, through Razorpay.' },
  upi: {
    label: 'UPI transfer',
    detail: 'Pay us directly from any UPI app. We confirm it by hand.',
  },
  cod: { label: 'Cash on delivery', detail: 'Pay when the parcel reaches you.' },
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
