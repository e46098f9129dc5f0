import { type Words } from '@pallu/messages';
import { ShopError } from '../../platform/errors';
import type { Address } from '../site/places';

export interface Party {
  name: string;
  phone: string;
  email: string;
  address: Address;
}

/** Where the courier collects from the seller, as the service has it. */
export interface PickupPoint extends Party {
  nickname: string;
}

/** A parcel as the courier is told of it. Amounts are paise, and sizes centimetres. */
export interface Consignment {
  isReturn: boolean;
  placedAt: number;
  shopper: Party;
  /** Their amounts add up to `collect`, if there is anything to collect. */
  items: { name: string; code: string; hsn: string; amount: number }[];
  collect: number;
  /** Cover pays what the items add up to, if the parcel is lost. */
  insured?: boolean;
  grams: number;
  size: { length: number; breadth: number; height: number };
}

export interface CourierOffer {
  courierId: string;
  courier: string;
  /** With cover, if the parcel is insured. */
  cost: number;
  days: number | null;
  recommended: boolean;
}

export interface Remote {
  orderId: string;
  shipmentId: string;
}

export interface Waybill {
  courier: string;
  trackingNumber: string;
  trackingUrl: string;
}

export type Stage =
  | 'booked'
  | 'moving'
  | 'undelivered'
  | 'delivered'
  | 'returning'
  | 'returned'
  | 'lost'
  | 'cancelled';

export interface Progress {
  stage: Stage;
  /** The latest scan, in the courier's words. */
  news: string;
  /** How many deliveries have been tried in vain. */
  failures: number;
  /** How many pickups have failed. Nought unless the last one did, and no other is planned. */
  failedPickups: number;
  /** The service has given the parcel this waybill instead. */
  replacement?: Waybill;
}

/** The service said no, and did nothing. A `fault` is a no from a broken service, which may pass. */
export class CourierRefusal extends ShopError {
  constructor(
    kind: 'sign_in' | 'wallet' | 'pickup_address' | 'unserved' | 'amount' | 'fault' | 'refused',
    message: Words,
  ) {
    super(409, `courier_${kind}`, message);
  }

  /** Whether every other parcel would meet it too. */
  get isAboutTheAccount(): boolean {
    return ['courier_sign_in', 'courier_wallet', 'courier_pickup_address'].includes(this.code);
  }
}

/** No usable answer came, so the service may or may not have acted. */
export class CourierSilence extends ShopError {
  constructor(message: Words) {
    super(502, 'courier_silent', message);
  }
}

/** Books and tracks parcels. Every call throws one of the two errors above when it fails. */
export interface CourierService {
  name: string;
  /** The primary one, unless a nickname is given. */
  pickupPoint(nickname: string): Promise<PickupPoint>;
  walletBalance(): Promise<number>;
  /** Never empty. */
  offers(point: PickupPoint, consignment: Consignment): Promise<CourierOffer[]>;
  /** Costs nothing. A repeat with one reference gives the first result, or for a return is refused. */
  create(
    reference: string,
    point: PickupPoint,
    consignment: Consignment,
  ): Promise<Remote & { isCancelled: boolean }>;
  /** What the courier would collect, and the waybill if there is one yet. */
  read(remote: Remote): Promise<{ total: number; waybill?: Waybill; isCancelled: boolean }>;
  /** This is the call that is paid for. */
  assign(remote: Remote, courierId: string, isReturn: boolean): Promise<Waybill>;
  /** Gives the day, if the service names one. A repeat is harmless. */
  requestPickup(remote: Remote, hasFailed: boolean): Promise<string>;
  /** `missing` has the shipment ids that got none. */
  labels(remotes: Remote[]): Promise<{ url: string | null; missing: string[] }>;
  manifestUrl(remotes: Remote[]): Promise<string>;
  cancel(remote: Remote, trackingNumber: string): Promise<void>;
  /** By tracking number. One that has no news, or none that matters, is left out. */
  track(parcels: (Remote & { trackingNumber: string })[]): Promise<Map<string, Progress>>;
  answerFailure(trackingNumber: string, tryAgain: boolean, note: string): Promise<void>;
  /** The tracking number that a webhook is about; undefined if its token is wrong. */
  readWebhook(token: string, body: unknown): string | undefined;
}
