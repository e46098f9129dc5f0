import { randomBytes } from 'node:crypto';

// Amounts are paise and times are Unix seconds; a time that is not set is 0.

/** The service sends empty notes in any of three forms. */
export type Notes = Record<string, string | number> | [] | null;

export interface PaymentLink {
  id: string;
  status: 'created' | 'paid' | 'expired' | 'cancelled';
  short_url: string;
  amount: number;
  amount_paid: number;
  currency: string;
  accept_partial: false;
  reference_id: string;
  description: string;
  customer: { name?: string; email?: string; contact?: string };
  notes: Notes;
  callback_url?: string;
  callback_method?: 'get';
  /** Set by the first attempt to pay. */
  order_id?: string;
  /** Captured payments only. */
  payments: { payment_id: string; amount: number; method: string; status: 'captured' }[] | null;
  created_at: number;
  expire_by: number;
  expired_at: number;
  cancelled_at: number;
}

export interface Payment {
  id: string;
  entity: 'payment';
  status: 'captured' | 'failed' | 'refunded';
  amount: number;
  amount_refunded: number;
  /** With the tax on it. Null until the payment is captured. */
  fee: number | null;
  currency: string;
  method: string;
  order_id: string;
  notes: Notes;
  created_at: number;
}

export interface Refund {
  id: string;
  entity: 'refund';
  status: 'pending' | 'processed' | 'failed';
  payment_id: string;
  amount: number;
  currency: string;
  speed_requested: 'normal' | 'optimum';
  receipt: string | null;
  notes: Notes;
  created_at: number;
}

/** Everything that the gateway remembers; plain JSON, so that it can be kept in a file. */
export interface Records {
  links: PaymentLink[];
  payments: Payment[];
  refunds: Refund[];
  refundKeys: { key: string; request: string; refundId: string }[];
}

export interface Account {
  records: Records;
  /** In Unix seconds. */
  now(): number;
  /** Raises a webhook event. */
  emit(event: string, entities: Record<string, object>): void;
}

export const KEYS = {
  id: 'rzp_test_sandbox',
  secret: 'sandbox-key-secret',
  webhookSecret: 'sandbox-webhook-secret',
};

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(7).toString('hex')}`;
}
