import type { Unit } from '@pallu/rules';
import { holdsNoPersonalData, type Flag, type Json } from '../../platform/db';
import type { Measurements } from '../catalogue/add-ons';
import type { QuantityOffer } from '../catalogue/promotions';
import type { GstRule } from '../catalogue/tax';
import type { LineFigures, Totals } from '../checkout/pricing';
import type { Address } from '../site/places';
import type { TaxMode } from '../site/settings';
import type { Movement, Payment, Provider, Refund } from './money/tables';
import type {
  AMENDMENT_STATUSES,
  AWAITED,
  CHANNELS,
  OrderStatus,
  PaymentStatus,
  REQUEST_KINDS,
  REQUEST_STATUSES,
  RISKS,
  ParcelStatus,
} from './states';

export interface ShippingBill {
  portCode: string;
  number: string;
  date: string;
}

export interface OrderRow extends Totals {
  id: string;
  number: number;
  token: string;
  userId: string | null;
  /** Null while it has neither a phone nor an email. */
  customerId: string | null;
  /** Set once its buyer is erased: the record that she had, so that past months still count her. */
  erasedFrom: string | null;
  /** The order that it became part of. It is then cancelled and empty, and its link opens that one. */
  mergedInto: string | null;
  /** The shopper has asked that its parcel wait for her next order. */
  waits: Flag;
  channel: (typeof CHANNELS)[number];
  /** The tag or the site that brought the shopper, if either is known. */
  source: string;
  campaign: string;
  name: string;
  email: string;
  phone: string;
  address: Json<Address> | null;
  /** The name that a reseller's parcel is sent in. The order is hers, and only the address is her buyer's. */
  sender: string;
  /** These two are her buyer's, for the label and the courier alone. */
  recipientName: string;
  recipientPhone: string;
  /** What is off each of her prices, as it stood on the day, in hundredths of a percent. */
  resellerDiscount: number;
  /** What was collected at the door on her behalf. It is no part of `paid`. */
  margin: number;
  /** What of that has reached the seller, less the payouts on this order. Only her sum of these means anything. */
  marginDue: number;
  /** The shopper fetches it from the seller, so it has no address. */
  collects: Flag;
  /** What its zone told the shopper: where to collect it, or who pays duty. */
  deliveryNote: string;
  /** These three are empty unless a business is the buyer. */
  gstin: string;
  businessName: string;
  billingAddress: string;
  /** The letter of undertaking that it is exported under. An export without one bears IGST. */
  lut: string;
  shippingBill: Json<ShippingBill> | null;
  /** The language of her messages. Empty if the shop offered only English. */
  locale: string;
  shopperNote: string;
  giftMessage: string;
  status: OrderStatus;
  paymentStatus: PaymentStatus;
  /** Null while the customer for whom a piece is held has not chosen. */
  paymentMethod: Provider | null;
  /** Whether parcels collect what is owed, or wait until it is paid. Null until there is a debt to decide on. */
  restOnDelivery: Flag | null;
  /** What choosing cash on delivery adds, as it stood on the day. */
  codFeeOffered: number;
  /** The fee that went when a cash-on-delivery order came to be paid beforehand. Null unless it did. */
  waivedCodFee: number | null;
  /** It is confirmed only because money came. */
  confirmedByPayment: Flag;
  /** Set only while it is pending. */
  awaits: (typeof AWAITED)[number] | null;
  /** Why a confirmation was asked for, if one was. */
  risk: (typeof RISKS)[number] | null;
  /** What was asked before the order would be confirmed. */
  advance: number;
  /** The discount for paying beforehand, as it stood on the day, in hundredths of a percent. */
  payNowRate: number;
  /** The part of `discount` that comes from it. */
  payNowDiscount: number;
  taxMode: TaxMode;
  sellerState: string;
  sellerGstin: string;
  couponCode: string | null;
  /** The part of the total that the shop no longer asks for: cancelled, returned or given back. */
  credited: number;
  /** The part of `credited` that is for goods which came back. */
  returnedValue: number;
  /** To the seller, or at the door. This and the next three are sums of the ledger. */
  paid: number;
  /** Cash from the door that has yet to reach the seller. */
  courierOwes: number;
  /** The part of `paid` that a gateway's offer spared the shopper, and that cannot be refunded. */
  uncharged: number;
  /** Refunds that are made or under way. */
  refunded: number;
  /** `balanceOf`, stored on every save so that the database can add it up. */
  balance: number;
  /** The part of `refunded` that the gateway has yet to confirm. */
  refunding: number;
  courier: string;
  trackingNumber: string;
  labels: Json<Label[]>;
  /** Uploaded for requests to return. */
  photos: Json<string[]>;
  /** The shopper has been reminded of a checkout that she left unpaid. */
  reminded: Flag;
  /** Something that the seller must look into by hand, or nothing. */
  problem: string;
  /** Derived on every save, so that the database can list such orders. */
  needsAttention: Flag;
  /** An unproven buyer's network. Once the order is paid, packed, merged or called off it is empty, which still says that she typed the phone. */
  ipHash: string | null;
  holdUntil: number | null;
  confirmedAt: number | null;
  deliveredAt: number | null;
  /** Goes up with each change to the goods or the money, so that a stale screen can be refused. */
  revision: number;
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
  sku: string;
  slug: string;
  code: string;
  image: string;
  measurements: Json<Measurements>;
  extraDays: number;
  unit: Unit;
  /** Nought once the line has been removed. */
  quantity: number;
  stockTaken: number;
  returned: number;
  unitPrice: number;
  /** The offers by quantity that it counts for, as they stood on the day. */
  offers: Json<QuantityOffer[]> | null;
  /** What the seller paid for a piece or a metre, as it stood on the day. */
  cost: number | null;
  hsn: string;
  /** As it stood on the day. Without one, the line's rate stays whatever its price becomes. */
  gstRule: Json<GstRule> | null;
  /** What a reseller's buyer is asked for it, above its price. */
  margin: number;
  /** Refunded for this line by name. Its return is set against that. */
  allowance: number;
  /** Its share of refunds of the delivery charges. */
  chargesRefunded: number;
  /** Its share of what was given back as a kindness, whatever is returned later. */
  goodwill: number;
  /** Its share of refunds with no purpose named. Goods that come back later are set against it. */
  refundedAhead: number;
  credited: number;
  /** Once set, the documents follow this line. */
  invoiced: Flag;
  /** The work that this add-on needs is done. */
  stitched: Flag;
}

export interface OrderEventRow {
  id: string;
  orderId: string;
  kind: string;
  note: string;
  actorId: string | null;
  createdAt: number;
}

export interface LineQuantity {
  lineId: string;
  quantity: number;
}

/** What a label said when it was printed or booked. */
export interface Label {
  /** Null for one that was printed before packing. */
  shipmentId: string | null;
  collect: number;
  /** These two are only compared. */
  addressee: string;
  contents: string;
}

/** One parcel. Add-ons are not listed, since they travel with their piece. */
export interface ParcelDraft {
  id: string;
  orderId: string;
  status: ParcelStatus;
  lines: (LineQuantity & { returned: number })[];
  courier: string;
  trackingNumber: string;
  /** As a booking gave it. Without one, a known courier's page is used. */
  trackingUrl: string;
  /** It was refused with money still owed, so it is no longer charged for. */
  waived: Flag;
  /** What it was to collect at the door. It means nothing until the parcel has left. */
  collect: number;
  courierOwes: number;
  /** An earlier release lost sight of what it collected, so the seller is asked. */
  unsure: Flag;
  packedBy: string | null;
  dispatchedBy: string | null;
  /** Null for pieces that were handed over in person. */
  dispatchedAt: number | null;
  deliveredAt: number | null;
  createdAt: number;
}

export interface Amendment {
  id: string;
  orderId: string;
  status: (typeof AMENDMENT_STATUSES)[number];
  changes: {
    added: LineQuantity[];
    removed: LineQuantity[];
    returns: (LineQuantity & { received: number })[];
    /** Whether what was added may leave before the return arrives. */
    shipFirst: boolean;
    /** The shopper's request that it answers. */
    requestId: string | null;
    /** These two are put back if it is withdrawn. */
    shippingAdded: number;
    refundSetOff: number;
    /** The number of the order whose pieces it added. */
    merged?: number;
  };
  /** By how much the balance rose. */
  difference: number;
  actorId: string | null;
  createdAt: number;
}

export interface ReturnRequest {
  id: string;
  orderId: string;
  kind: (typeof REQUEST_KINDS)[number];
  status: (typeof REQUEST_STATUSES)[number];
  lines: LineQuantity[];
  reason: string;
  photos: string[];
  /** The seller's answer. */
  reply: string;
  createdAt: number;
}

/** The working copy inside an `OrderChange`. */
export interface OrderDraft extends OrderRow {
  lines: OrderLineRow[];
  parcels: ParcelDraft[];
  amendments: Amendment[];
  returnRequests: ReturnRequest[];
  payments: Payment[];
  refunds: Refund[];
  movements: Movement[];
}

export type Frozen<Value> = Value extends string | number | boolean | null
  ? Value
  : { readonly [Key in keyof Value]: Frozen<Value[Key]> };

/** An order as everything outside `OrderChange` sees it. */
export type OrderRecord = Frozen<OrderDraft>;
export type Parcel = Frozen<ParcelDraft>;

type WithJson<Row, Key extends keyof Row> = Omit<Row, Key> & { [Each in Key]: Json<Row[Each]> };

declare module '../../platform/db/tables' {
  interface Tables {
    orders: OrderRow;
    orderLines: OrderLineRow;
    orderEvents: OrderEventRow;
    shipments: WithJson<ParcelDraft, 'lines'>;
    amendments: WithJson<Amendment, 'changes'>;
    returnRequests: WithJson<ReturnRequest, 'lines' | 'photos'>;
  }
}
holdsNoPersonalData('shipments', 'amendments');
