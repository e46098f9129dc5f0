import { createHmac } from 'node:crypto';

export function sign(secret: string, message: string): string {
  return createHmac('sha256', secret).update(message).digest('hex');
}

interface Callback {
  linkId: string;
  referenceId: string;
  paymentId: string;
}

/** What the gateway adds to the callback URL after a successful payment. */
export function callbackParameters(
  secret: string,
  { linkId, referenceId, paymentId }: Callback,
): Record<string, string> {
  return {
    razorpay_payment_id: paymentId,
    razorpay_payment_link_id: linkId,
    razorpay_payment_link_reference_id: referenceId,
    razorpay_payment_link_status: 'paid',
    razorpay_signature: sign(secret, [linkId, referenceId, 'paid', paymentId].join('|')),
  };
}
