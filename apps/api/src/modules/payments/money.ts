import { sum } from '../../platform/collections';
import type { Reader, Tx } from '../../platform/db';
import { newId } from '../../platform/ids';
import type { Job } from '../../platform/jobs';
import type { PaymentMethod } from '../site/settings';
import type { GatewayRefund } from './gateway';

export interface PaymentRow {
  id: string;
  orderId: string;
  method: PaymentMethod | 'cash';
  reference: string | null;
  amount: number;
  /** What the gateway took, if an offer or a fee made that differ. */
  charged: number | null;
  /** What the gateway kept of it, if that is known. */
  fee: number | null;
  /** When it was struck out as recorded in error. */
  removedAt: number | null;
  createdAt: number;
}

export interface RefundRow {
  id: string;
  orderId: string;
  paymentId: string;
  gatewayId: string | null;
  amount: number;
  purpose: 'lines' | 'shipping' | 'goodwill' | null;
  status: GatewayRefund['status'];
  createdAt: number;
}

declare module '../../platform/db/tables' {
  interface Tables {
    payments: PaymentRow;
    refunds: RefundRow;
  }
}

export const sendRefundJob: Job<{ refundId: string }> = {
  kind: 'send-refund',
  maxAttempts: Infinity,
};

/** Gives its id; or nothing, with nothing written, if a payment with this reference is already on record. */
export async function addPayment(
  tx: Tx,
  payment: Omit<PaymentRow, 'id' | 'fee' | 'removedAt' | 'createdAt'>,
): Promise<string | undefined> {
  const added = await tx
    .insertInto('payments')
    .values({ ...payment, id: newId(), createdAt: tx.now })
    .onConflict((row) => row.columns(['method', 'reference']).doNothing())
    .returning('id')
    .executeTakeFirst();
  return added?.id;
}

export async function noteGatewayFee(tx: Tx, reference: string, fee: number): Promise<void> {
  await tx
    .updateTable('payments')
    .set({ fee })
    .where((eb) => eb.and({ method: 'razorpay', reference }))
    .execute();
}

/** Its reference is free again, for the order that it truly belongs to. */
export async function strikeOutPayment(tx: Tx, id: string): Promise<void> {
  await tx
    .updateTable('payments')
    .set({ removedAt: tx.now, reference: null })
    .where('id', '=', id)
    .execute();
}

/** How much can still be refunded from one payment. */
export function leftOf({ id, amount, charged }: PaymentRow, refunds: RefundRow[]): number {
  const made = refunds.filter(({ paymentId, status }) => paymentId === id && status !== 'failed');
  return Math.min(amount, charged ?? amount) - sum(made, (refund) => refund.amount);
}

/** Money that the gateway took, or that has been refunded from, was certainly there. */
export function isRemovable({ id, method }: PaymentRow, refunds: RefundRow[]): boolean {
  return (
    method !== 'razorpay' &&
    !refunds.some(({ paymentId, status }) => paymentId === id && status !== 'failed')
  );
}

export function findPayment(
  db: Reader,
  method: PaymentRow['method'],
  reference: string,
): Promise<PaymentRow | undefined> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('method', '=', method)
    .where('reference', '=', reference)
    .executeTakeFirst();
}

/** Newest first. */
export function paymentsOf(db: Reader, orderId: string): Promise<PaymentRow[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('orderId', '=', orderId)
    .where('removedAt', 'is', null)
    .orderBy('id', 'desc')
    .execute();
}

export async function addRefund(
  tx: Tx,
  fields: Omit<RefundRow, 'id' | 'createdAt'>,
): Promise<RefundRow> {
  const refund = { ...fields, id: newId(), createdAt: tx.now };
  await tx.insertInto('refunds').values(refund).execute();
  return refund;
}

export function findRefund(db: Reader, id: string): Promise<RefundRow | undefined> {
  return db.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirst();
}

export function refundsOf(db: Reader, orderId: string): Promise<RefundRow[]> {
  return db
    .selectFrom('refunds')
    .selectAll()
    .where('orderId', '=', orderId)
    .orderBy('id')
    .execute();
}

export async function updateRefund(tx: Tx, id: string, changes: Partial<RefundRow>): Promise<void> {
  await tx.updateTable('refunds').set(changes).where('id', '=', id).execute();
}
