export const PAYMENT_STATUSES = [
  'pending',
  'submitted',
  'due',
  'paid',
  'partially-refunded',
  'refunded',
  'void',
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

const NEXT: Record<PaymentStatus, PaymentStatus[]> = {
  pending: ['submitted', 'due', 'paid', 'void'],
  // The shopper has given a UPI reference, and the seller has yet to find it in the bank.
  submitted: ['pending', 'paid', 'void'],
  // Cash on delivery that has not reached the seller.
  due: ['paid', 'void', 'partially-refunded', 'refunded'],
  // Void only if there was nothing to pay.
  paid: ['partially-refunded', 'refunded', 'void'],
  // A refund can fail, and money can arrive late.
  'partially-refunded': ['refunded', 'paid', 'due'],
  refunded: ['partially-refunded', 'paid', 'due'],
  void: ['submitted', 'paid'],
};

export function canBecome(from: PaymentStatus, to: PaymentStatus): boolean {
  return NEXT[from].includes(to);
}

interface Money {
  total: number;
  credited: number;
  paid: number;
  refunded: number;
}

interface Standing {
  confirmed: boolean;
  fellThrough: boolean;
  hasUpiReference: boolean;
}

/** The state follows from the money, so the two can never disagree. */
export function paymentStatusOf(
  { total, paid, refunded }: Money,
  standing: Standing,
): PaymentStatus {
  if (refunded > 0) return refunded === paid ? 'refunded' : 'partially-refunded';
  if (paid === 0 && standing.hasUpiReference) return 'submitted';
  if (standing.fellThrough) return paid > 0 ? 'paid' : 'void';
  if (!standing.confirmed) return 'pending';
  return paid >= total ? 'paid' : 'due';
}

/** What the shop holds beyond what it still asks for. */
export function refundDueOf({ total, credited, paid, refunded }: Money): number {
  return Math.max(0, paid - refunded - (total - credited));
}
