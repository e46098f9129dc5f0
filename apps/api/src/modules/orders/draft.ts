import { isAbroad, toPaise } from '@pallu/rules';
import { nextNumber, toFlag, toJson, type Tx } from '../../platform/db';
import { newId, newToken } from '../../platform/ids';
import type { LineFigures, PricedCart } from '../checkout/pricing';
import type { Address } from '../site/places';
import { currentLut, localeFor, type Settings } from '../site/settings';
import type { Share } from './lines/credits';
import type { OrderLineRow, OrderRecord, OrderRow } from './tables';

export const ORDER_NUMBERS = { series: 'order', offset: 1000 };

/** What an order freezes about a product or an add-on. */
export type DraftLine = Omit<
  OrderLineRow,
  | keyof LineFigures
  | 'orderId'
  | 'stockTaken'
  | 'returned'
  | 'margin'
  | 'allowance'
  | Share
  | 'credited'
  | 'invoiced'
  | 'stitched'
>;

export interface Buyer {
  userName?: string;
  userEmail?: string;
  userPhone?: string;
  address?: Address;
  collect?: boolean;
  gstin?: string;
  businessName?: string;
  billingAddress?: string;
  locale?: string;
  shopperNote?: string;
  giftMessage?: string;
}

export type Resale = Pick<
  OrderRow,
  'sender' | 'recipientName' | 'recipientPhone' | 'resellerDiscount'
>;

type Circumstances = Pick<OrderRow, 'channel' | 'paymentMethod' | 'deliveryNote'> &
  Partial<Resale> &
  Partial<
    Pick<
      OrderRow,
      | 'source'
      | 'campaign'
      | 'userId'
      | 'customerId'
      | 'couponCode'
      | 'ipHash'
      | 'payNowRate'
      | 'payNowDiscount'
      | 'id'
    >
  >;

export async function nextOrderNumber(tx: Tx): Promise<number> {
  return ORDER_NUMBERS.offset + (await nextNumber(tx, ORDER_NUMBERS.series));
}

export function newLine(orderId: string, line: DraftLine & LineFigures): OrderLineRow {
  return {
    ...line,
    orderId,
    stockTaken: 0,
    returned: 0,
    margin: 0,
    allowance: 0,
    chargesRefunded: 0,
    goodwill: 0,
    refundedAhead: 0,
    credited: 0,
    invoiced: 0,
    stitched: 0,
  };
}

/** A pending order, not yet numbered or saved. */
export function draftOrder(
  now: number,
  { lines, ...totals }: PricedCart<DraftLine>,
  buyer: Buyer,
  settings: Settings,
  circumstances: Circumstances,
): OrderRecord {
  const { id = newId() } = circumstances;
  const { tax, legal } = settings;
  return {
    id,
    number: 0,
    token: newToken(),
    userId: null,
    customerId: null,
    erasedFrom: null,
    mergedInto: null,
    waits: 0,
    couponCode: null,
    source: '',
    campaign: '',
    ipHash: null,
    payNowRate: 0,
    payNowDiscount: 0,
    sender: '',
    recipientName: '',
    recipientPhone: '',
    resellerDiscount: 0,
    ...circumstances,
    name: buyer.userName ?? '',
    email: buyer.userEmail ?? '',
    phone: buyer.userPhone ?? '',
    address: buyer.address ? toJson(buyer.address) : null,
    collects: toFlag(buyer.collect ?? false),
    gstin: buyer.gstin ?? '',
    businessName: buyer.businessName ?? '',
    billingAddress: buyer.billingAddress ?? '',
    lut: isAbroad(buyer.address) ? currentLut(settings, now) : '',
    shippingBill: null,
    locale: localeFor(settings, buyer.locale),
    shopperNote: buyer.shopperNote ?? '',
    giftMessage: buyer.giftMessage ?? '',
    status: 'pending',
    paymentStatus: 'pending',
    restOnDelivery: circumstances.paymentMethod === 'cod' ? 1 : null,
    codFeeOffered: toPaise(settings.payments.codFee),
    waivedCodFee: null,
    confirmedByPayment: 0,
    awaits: null,
    risk: null,
    advance: 0,
    taxMode: tax.mode,
    sellerState: legal.state,
    sellerGstin: tax.mode === 'gst' ? legal.gstin : '',
    ...totals,
    credited: 0,
    returnedValue: 0,
    paid: 0,
    courierOwes: 0,
    margin: 0,
    marginDue: 0,
    uncharged: 0,
    refunded: 0,
    refunding: 0,
    balance: totals.total,
    courier: '',
    trackingNumber: '',
    labels: toJson([]),
    photos: toJson([]),
    reminded: 0,
    problem: '',
    needsAttention: 0,
    holdUntil: null,
    confirmedAt: null,
    deliveredAt: null,
    revision: 0,
    seenAt: null,
    createdAt: now,
    lines: lines.map((line) => newLine(id, line)),
    parcels: [],
    amendments: [],
    returnRequests: [],
    payments: [],
    refunds: [],
    movements: [],
  };
}
