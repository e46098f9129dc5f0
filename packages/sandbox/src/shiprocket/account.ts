export interface Scan {
  status: number;
  activity: string;
}

/** An order and its one shipment. Amounts are rupees. */
export interface Parcel {
  /** The shop's own name for it. */
  reference: string;
  orderId: number;
  shipmentId: number;
  isReturn: boolean;
  isCod: boolean;
  /** What the courier collects, if it is cash on delivery. */
  total: number;
  name: string;
  pincode: string;
  weight: number;
  isCancelled: boolean;
  isInsured?: boolean;
  awb: string;
  courier: string;
  charge: number;
  hasPickup: boolean;
  isManifested: boolean;
  /** Oldest first. */
  scans: Scan[];
  /** What the seller has answered to each failed pickup or delivery. */
  answers: string[];
}

export interface Account {
  wallet: number;
  parcels: Parcel[];
}

export const PICKUP = {
  pickup_location: 'Home',
  pin_code: 500002,
  is_primary_location: 1,
  name: 'Demo Seller',
  phone: '9000000000',
  email: 'seller@example.com',
  address: '1 Demo Street',
  address_2: '',
  city: 'Hyderabad',
  state: 'Telangana',
};

/** Invented couriers and rates. The cheapest of all is blocked, and the next takes no cash. */
const COURIERS = [
  { id: 11, name: 'Demo Surface', perHalfKilo: 40, days: '5', cod: 1, blocked: 0 },
  { id: 12, name: 'Demo Standard', perHalfKilo: 50, days: '3', cod: 1, blocked: 0 },
  { id: 13, name: 'Demo Air', perHalfKilo: 80, days: '1', cod: 1, blocked: 0 },
  { id: 14, name: 'Demo Prepaid', perHalfKilo: 35, days: '6', cod: 0, blocked: 0 },
  { id: 15, name: 'Demo Blocked', perHalfKilo: 10, days: '', cod: 1, blocked: 1 },
];
export const RECOMMENDED_COURIER = 12;
const COD_CHARGE = 30;
const COVER_PERCENT = 2;

export interface Offer {
  courier_company_id: number;
  courier_name: string;
  rate: number;
  /** Beside the rate, and charged only if the order asks for cover. */
  coverage_charges: number;
  cod: number;
  blocked: number;
  estimated_delivery_days: string;
}

export function offersFor(weight: number, isCod: boolean, value: number): Offer[] {
  return COURIERS.map(({ id, name, perHalfKilo, days, cod, blocked }) => ({
    courier_company_id: id,
    courier_name: name,
    rate: perHalfKilo * Math.ceil(weight * 2) + (isCod ? COD_CHARGE : 0),
    coverage_charges: Math.round((value * COVER_PERCENT) / 100),
    cod,
    blocked,
    estimated_delivery_days: days,
  }));
}

/** The shipment statuses that a parcel can be moved to, with their usual words. */
export const MOVES = {
  'pickup-error': { status: 13, activity: 'Pickup error' },
  'pickup-exception': { status: 20, activity: 'Seller not available' },
  'pickup-rescheduled': { status: 15, activity: 'Pickup rescheduled' },
  'picked-up': { status: 42, activity: 'Picked up' },
  'out-for-delivery': { status: 17, activity: 'Out for delivery' },
  undelivered: { status: 21, activity: 'Customer not available' },
  delivered: { status: 7, activity: 'Delivered' },
  returning: { status: 9, activity: 'Return to origin begun' },
  returned: { status: 10, activity: 'Returned to origin' },
  lost: { status: 12, activity: 'Lost' },
  cancelling: { status: 16, activity: 'Cancellation requested' },
  cancelled: { status: 8, activity: 'Cancelled' },
} satisfies Record<string, Scan>;
export type Move = keyof typeof MOVES;

export function isAt({ scans }: Parcel, ...moves: Move[]): boolean {
  return moves.some((move) => scans.at(-1)?.status === MOVES[move].status);
}

/** Whether it has a waybill that nobody has cancelled. */
export function isLive(parcel: Parcel): boolean {
  return parcel.awb !== '' && !parcel.isCancelled && !isAt(parcel, 'cancelling', 'cancelled');
}
