import { isCalledOff, type PaymentStatus } from '../states';
import type { OrderRecord, OrderRow } from '../tables';

/** The most that can still go back to the shopper. */
export function refundableOf({ paid, uncharged, refunded }: OrderRow): number {
  return paid - uncharged - refunded;
}

/** Above nought the shopper owes, and below it the seller. Every other amount due comes from this. */
export function balanceOf(order: OrderRow): number {
  const { total, credited, paid, refunded } = order;
  return Math.max(total - credited - paid + refunded, 0 - refundableOf(order));
}

export function amountDueOf(order: OrderRow): number {
  return Math.max(0, balanceOf(order));
}

export function refundDueOf(order: OrderRow): number {
  return Math.max(0, -balanceOf(order));
}

/** The state follows from the money, so the two can never disagree. */
export function paymentStatusOf(order: OrderRecord): PaymentStatus {
  if (order.payments.some(({ status }) => status === 'claimed')) return 'submitted';
  if (order.status === 'pending') return 'pending';
  if (balanceOf(order) > 0) return 'due';
  if (order.refunded > 0) return refundableOf(order) === 0 ? 'refunded' : 'partially-refunded';
  const nothingCameOfIt = order.paid === 0 && (order.credited > 0 || isCalledOff(order));
  return nothingCameOfIt ? 'void' : 'paid';
}
