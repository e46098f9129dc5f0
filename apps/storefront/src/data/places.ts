import { PINCODE_PATTERN } from '@pallu/rules';
import type { Place } from '@pallu/sdk';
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
