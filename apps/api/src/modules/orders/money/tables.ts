import { holdsNoPersonalData, type Flag } from '../../../platform/db';
import type { PaymentMethod } from '../../site/settings';
import type { RefundPurpose } from '../states';

/** Who or what carried the money. `cod` is a courier. */
export type Provider = PaymentMethod | 'cash' | 'credit';

/**
 * `shopper` is an order's, and `courier` a parcel's. `offers` holds what a gateway's offer spared
 * the shopper, and `lost` what the seller has stopped expecting from a courier. `margin` is a
 * reseller's, over all her orders: what was collected on her behalf, less what she has been paid.
 */
export const ACCOUNTS = [
  // A customer's store credit, and what the seller has given of it for nothing.
  'credit',
  'goodwill',
  'shopper',
  'courier',
  'gateway',
  'bank',
  'till',
  'offers',
  'lost',
  'margin',
] as const;
export type Account = (typeof ACCOUNTS)[number];

export const MOVEMENT_KINDS = [
  'payment',
  'offer',
  'goodwill',
  'cash-out',
  'collection',
  'remittance',
  'write-off',
  'refund',
  'margin',
  'payout',
] as const;
export type MovementKind = (typeof MOVEMENT_KINDS)[number];

/** It never changes. A mistake is undone by a row of the same kind that runs the other way. */
export interface Movement {
  id: string;
  /** Null for store credit that is given or paid out. */
  orderId: string | null;
  /** Whose store credit it moves. */
  customerId: string | null;
  shipmentId: string | null;
  paymentId: string | null;
  kind: MovementKind;
  provider: Provider;
  fromAccount: Account;
  toAccount: Account;
  amount: number;
  reference: string;
  actorId: string | null;
  /** One of a pair that carries money from a merged order to the one that it joined. None changed hands. */
  carried: Flag;
  createdAt: number;
}

/** Someone's word that money was sent to the seller. Only one that is `received` has moved any. */
export interface Payment {
  id: string;
  orderId: string;
  provider: Provider;
  status: 'claimed' | 'received' | 'rejected' | 'removed';
  /** The gateway's or the bank's, so that no payment counts twice. */
  reference: string | null;
  /** What the shopper attached to her claim, which may then have no reference. The picture is not kept for ever. */
  screenshotId: string | null;
  amount: number;
  /** What the gateway took, if an offer or a fee made that differ. */
  charged: number | null;
  /** What the gateway kept of it, if that is known. */
  fee: number | null;
  /** As a claim, it waited three days for the seller. */
  overdue: Flag;
  createdAt: number;
}

export interface Refund {
  id: string;
  orderId: string;
  /** The payment that the gateway sends it back from. Null for one that the seller sent. */
  paymentId: string | null;
  gatewayId: string | null;
  amount: number;
  purpose: RefundPurpose | null;
  status: 'pending' | 'processed' | 'failed';
  toCredit: Flag;
  /** The seller has been told that the gateway does not answer. */
  delayed: Flag;
  createdAt: number;
}

declare module '../../../platform/db/tables' {
  interface Tables {
    moneyMovements: Movement;
    payments: Payment;
    refunds: Refund;
  }
}
holdsNoPersonalData('moneyMovements', 'payments', 'refunds');
