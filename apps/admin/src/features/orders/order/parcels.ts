import { toPaise, toRupees } from '@pallu/rules';
import type { StaffOrder } from '@pallu/sdk';

type Shipment = StaffOrder['shipments'][number];

export type Parcel = StaffOrder['parcels'][number] & {
  /** Names it to a dialog. */
  key: string;
  /** Counts from 1. It is 0 for an order's only parcel, which needs no number. */
  place: number;
  /** Missing for what is not yet packed. */
  shipment?: Shipment;
};

export function minus(amount: number, less: number): number {
  return toRupees(toPaise(amount) - toPaise(less));
}

export function parcelsOf({ parcels, shipments }: StaffOrder): Parcel[] {
  return parcels.map((parcel, index) => ({
    ...parcel,
    key: parcel.shipmentId ?? 'unpacked',
    place: parcels.length > 1 ? index + 1 : 0,
    shipment: shipments.find(({ _id }) => _id === parcel.shipmentId),
  }));
}

export function parcelsThatAre(order: StaffOrder, status: Shipment['status']): Parcel[] {
  return parcelsOf(order).filter(({ shipment }) => shipment?.status === status);
}

/** Those that are packed, or ready to be. */
export function parcelsToSend(order: StaffOrder): Parcel[] {
  return parcelsOf(order).filter(({ shipment, steps }) =>
    shipment ? shipment.status === 'packed' : steps.includes('pack'),
  );
}

/** Or else, to print them again, those on their way. */
export function parcelsToPrint(order: StaffOrder): Parcel[] {
  const toSend = parcelsToSend(order);
  return toSend.length > 0 ? toSend : parcelsThatAre(order, 'in-transit');
}

/** What the parcels on their way will collect. */
export function carriedOf(order: StaffOrder): number {
  const parcels = parcelsThatAre(order, 'in-transit');
  return toRupees(parcels.reduce((sum, { collect }) => sum + toPaise(collect), 0));
}

/** Whether a parcel that has yet to leave could collect what is owed. No courier does so abroad. */
export function mayChooseRest(order: StaffOrder): boolean {
  const hasMore = order.status === 'pending' || parcelsToSend(order).length > 0;
  // A reseller's buyer pays only the amount that is named for her.
  return order.payable > 0 && hasMore && !order.address?.country && !order.resale;
}

export function mustPayFirst(order: StaffOrder): boolean {
  return order.payable > 0 && !order.restOnDelivery && parcelsToSend(order).length > 0;
}

/** What is owed, with a reseller's margin, which the courier collects too. */
export function dueAtDoorOf({ amountDue, resale }: StaffOrder): number {
  return minus(amountDue, -(resale?.marginToCome ?? 0));
}
