import type { AddressFormat, Place, Reply } from '@pallu/sdk/admin';
import { api } from './client';

export function lookUpPincode(pincode: string): Promise<Place> {
  return api.checkout.lookUpPincode(pincode);
}

export function fetchAddressFormat(country: string): Promise<AddressFormat> {
  return api.checkout.addressFormat(country);
}

export function parseAddress(text: string): Promise<Reply<'parseAddress'>> {
  return api.customers.parseAddress(text);
}
