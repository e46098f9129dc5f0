import { isAbroad } from '@pallu/rules';
import { fromJson } from '../../platform/db';
import { placeOfSupplyFor } from '../checkout/pricing';
import type { Address } from '../site/places';
import type { OrderRow } from './tables';

export function addressOf({ address }: OrderRow): Address | null {
  return address && fromJson(address);
}

/** Nobody can say yet where its goods go. */
export function lacksAddress({ address, collects }: OrderRow): boolean {
  return address === null && !collects;
}

export function goesAbroad(order: OrderRow): boolean {
  return isAbroad(addressOf(order));
}

export function placeOfSupplyOf(order: OrderRow): string {
  return placeOfSupplyFor(order.sellerState, { address: addressOf(order), gstin: order.gstin });
}

/** A reseller has bought it, for a buyer of her own. */
export function isResale({ sender }: OrderRow): boolean {
  return sender !== '';
}

/** Whom its labels name. */
export function recipientOf(order: OrderRow): Pick<OrderRow, 'name' | 'phone'> {
  const { name, phone, recipientName, recipientPhone } = order;
  return isResale(order) ? { name: recipientName, phone: recipientPhone } : { name, phone };
}
