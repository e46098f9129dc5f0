import { ANY_COUNTRY, PINCODE_PATTERN } from '@pallu/rules';
import type { AddressFormat, Place, ShopProfile } from '@pallu/sdk';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from './client';

export function lookUpPincode(pincode: string): Promise<Place> {
  return api().checkout.lookUpPincode(pincode);
}

export function usePlace(pincode: string): UseQueryResult<Place> {
  return useQuery({
    queryKey: ['place', pincode],
    queryFn: () => lookUpPincode(pincode),
    enabled: PINCODE_PATTERN.test(pincode),
  });
}

export function fetchAddressFormat(country: string): Promise<AddressFormat> {
  return api().checkout.addressFormat(country);
}

/** `country` is empty for India. */
export function deliversTo({ shipping: { countries } }: ShopProfile, country: string): boolean {
  return country === '' || countries.includes(country) || countries.includes(ANY_COUNTRY);
}
