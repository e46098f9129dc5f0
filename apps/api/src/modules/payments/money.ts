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
  createdAt: number;
}

export interface RefundRow {
  id: string;
  orderId: string;
  paymentId: string;
  gatewayId: string | null;
  amount: number;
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

/** False, with nothing written, if a payment with this reference is already on record. */
export async function addPayment(
  tx: Tx,
  payment: Omit<PaymentRow, 'id' | 'createdAt'>,
): Promise<boolean> {
  const added = await tx
    .insertInto('payments')
    .values({ ...payment, id: newId(), createdAt: tx.now })
    .onConflict((row) => row.columns(['method', 'reference']).doNothing())
    .returning('id')
    .executeTakeFirst();
  return added !== undefined;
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

/** Newest first, which is the order in which they are refunded. */
export function paymentsOf(db: Reader, orderId: string): Promise<PaymentRow[]> {
  return db
    .selectFrom('payments')
    .selectAll()
    .where('orderId', '=', orderId)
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
