import type { z } from 'zod';
import { newId, type Account, type Payment, type Refund } from './entities';
import { findById, GatewayError } from './errors';
import type { refundInput } from './inputs';
import { SIX_MONTHS } from './links';

export interface RefundRequest {
  paymentId: string;
  input: z.infer<typeof refundInput>;
  idempotencyKey?: string;
}

function addRefunded(payment: Payment, amount: number): void {
  payment.amount_refunded += amount;
  payment.status = payment.amount_refunded === payment.amount ? 'refunded' : 'captured';
}

function refundableAmount(account: Account, payment: Payment, asked?: number): number {
  if (payment.status === 'failed') throw new GatewayError('The payment has not been captured');
  if (payment.status === 'refunded') {
    throw new GatewayError('The payment has been fully refunded already');
  }
  if (account.now() - payment.created_at > SIX_MONTHS) {
    throw new GatewayError('Refund is not supported because the payment is more than 6 months old');
  }
  const left = payment.amount - payment.amount_refunded;
  if (asked !== undefined && asked > left) {
    throw new GatewayError('The refund amount provided is greater than amount captured', {
      field: 'amount',
    });
  }
  return asked ?? left;
}

/** Gives a pending refund, or the one that the same key made before. */
export function createRefund(
  account: Account,
  { paymentId, input, idempotencyKey }: RefundRequest,
): { refund: Refund; repeated: boolean } {
  const { payments, refunds, refundKeys } = account.records;
  const request = JSON.stringify([paymentId, input]);
  const earlier = refundKeys.find(({ key }) => key === idempotencyKey);
  if (earlier) {
    if (earlier.request !== request) {
      throw new GatewayError('Different request with the same idempotency key has been processed');
    }
    return { refund: findById(refunds, earlier.refundId), repeated: true };
  }

  const payment = findById(payments, paymentId);
  const refund: Refund = {
    id: newId('rfnd'),
    entity: 'refund',
    status: 'pending',
    payment_id: payment.id,
    amount: refundableAmount(account, payment, input.amount),
    currency: payment.currency,
    speed_requested: input.speed,
    receipt: input.receipt ?? null,
    notes: input.notes ?? [],
    created_at: account.now(),
  };
  refunds.push(refund);
  if (idempotencyKey) refundKeys.push({ key: idempotencyKey, request, refundId: refund.id });
  addRefunded(payment, refund.amount);
  account.emit('refund.created', { refund, payment });
  return { refund, repeated: false };
}

export function settleRefund(account: Account, id: string, outcome: 'processed' | 'failed'): void {
  const refund = findById(account.records.refunds, id);
  if (refund.status !== 'pending') throw new GatewayError(`This refund is ${refund.status}.`);
  const payment = findById(account.records.payments, refund.payment_id);
  refund.status = outcome;
  if (outcome === 'failed') addRefunded(payment, -refund.amount);
  account.emit(`refund.${outcome}`, { refund, payment });
}
