import type { Unit } from '@pallu/rules';
import type { Flag, Json } from '../../platform/db';
import type { Measurements } from '../catalogue/add-ons';
import type { LineFigures, Totals } from '../checkout/pricing';
import type { Address } from '../people/accounts';
import type { PaymentMethod, TaxMode } from '../site/settings';
import type { OrderStatus } from './delivery-transitions';
import type { PaymentStatus } from './payment-transitions';

export const CHANNELS = ['web', 'chat'] as const;

export interface OrderRow extends Totals {
  id: string;
  number: number;
  token: string;
  userId: string | null;
  channel: (typeof CHANNELS)[number];
  name: string;
  email: string;
  phone: string;
  address: Json<Address> | null;
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  /** Null while the customer for whom a piece is held has not chosen. */
  paymentMethod: PaymentMethod | 'cash' | null;
  upiReference: string | null;
  taxMode: TaxMode;
  sellerState: string;
  sellerGstin: string;
  couponCode: string | null;
  /** The part of the total that the shop no longer asks for: cancelled, returned or given back. */
  credited: number;
  paid: number;
  /** Refunds that are made or under way. */
  refunded: number;
  courier: string;
  trackingNumber: string;
  /** Something that the seller must look into by hand, or nothing. */
  problem: string;
  /** Derived on every save, so that the database can list such orders. */
  needsAttention: Flag;
  ipHash: string | null;
  holdUntil: number | null;
  confirmedAt: number | null;
  deliveredAt: number | null;
  seenAt: number | null;
  createdAt: number;
}

export interface OrderLineRow extends LineFigures {
  id: string;
  orderId: string;
  parentLineId: string | null;
  productId: string;
  variantId: string | null;
  addOnId: string | null;
  name: string;
  variantTitle: string;
  slug: string;
  code: string;
  image: string;
  measurements: Json<Measurements>;
  extraDays: number;
  unit: Unit;
  quantity: number;
  stockTaken: number;
  returned: number;
  unitPrice: number;
  hsn: string;
  credited: number;
}

export interface OrderEventRow {
  id: string;
  orderId: string;
  kind: string;
  note: string;
  actorId: string | null;
  dedupeKey: string | null;
  createdAt: number;
}

export interface OrderRecord extends OrderRow {
  lines: OrderLineRow[];
}

declare module '../../platform/db/tables' {
  interface Tables {
    orders: OrderRow;
    orderLines: OrderLineRow;
    orderEvents: OrderEventRow;
  }
}
